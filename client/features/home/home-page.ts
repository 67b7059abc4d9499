import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { MAX_ROOM_DISKS, MAX_SEATS } from '../../../shared/protocol/limits.js';
import { parseRoomCode } from '../../../shared/protocol/room-code.js';
import type { NewRoom } from '../../../shared/protocol/schemas.js';
import { action, goTo } from '../../ui/action.js';
import { SITE_URL } from '../../app/address.js';
import { identity } from '../../app/identity.js';
import { preferences } from '../../app/preferences.js';
import { LightElement } from '../../ui/light-element.js';
import '../player/name-field.js';
import { stepper } from '../../ui/stepper.js';
import { findQuickRace, makeRoom } from '../../connection/api.js';
import './home-page.css';
import './room-list.js';
import './try-board.js';

const CLASSROOM: NewRoom = { watch: true, seats: MAX_SEATS, botPace: null, realNames: true };

async function hostRoom(room: NewRoom): Promise<void> {
  const { token, name } = identity.value;
  await goTo(`r/${await makeRoom(SITE_URL, token, { ...room, name })}`);
}

async function joinQuickRace(disks: number): Promise<void> {
  await goTo(`r/${await findQuickRace(SITE_URL, identity.value.token, disks)}`);
}

/** `/`: race, practise or watch. */
@customElement('home-page')
export default class HomePage extends LightElement {
  @state() private codeProblem = '';
  private readonly preferences = preferences.watch(this);

  override render(): TemplateResult {
    const { disks } = this.preferences.value;
    return html`<div class="page">
      <div class="welcome">
        <div class="stack">
          <h1>The Tower of Hanoi, <span>as a race.</span></h1>
          <p class="pitch muted">
            Live against friends, a whole class or the bot. No account, nothing to install.
          </p>
          <name-field></name-field>
          <div class="disks">
            <span class="muted">Disks</span>
            ${stepper('disks', disks, MAX_ROOM_DISKS, (disks) => preferences.change({ disks }))}
            <span class="muted">${2 ** disks - 1} ${disks === 1 ? 'move' : 'moves'}</span>
          </div>
        </div>
        <try-board></try-board>
      </div>
      <div class="uses">${this.renderRace(disks)}${this.renderPractise(disks)}${this.renderWatch()}</div>
    </div>`;
  }

  private renderRace(disks: number): TemplateResult {
    return html`<section class="card">
      <h2>Race</h2>
      <p class="pitch muted">Make a room and send the link, or meet whoever is waiting.</p>
      <div class="pair">
        <button class="primary" @click=${action(() => hostRoom({ disks }))}>Make a room</button>
        <button @click=${action(() => joinQuickRace(disks))}>Quick race</button>
      </div>
      <form @submit=${action(() => this.join())}>
        <input
          aria-label="Room code or link"
          aria-describedby="code-problem"
          placeholder="Room code or link"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          @input=${() => (this.codeProblem = '')}
        />
        <button>Join</button>
      </form>
      <p id="code-problem" class="error" role="alert">${this.codeProblem}</p>
      <button class="more" @click=${action(() => hostRoom({ ...CLASSROOM, disks }))}>Host a class</button>
    </section>`;
  }

  private renderPractise(disks: number): TemplateResult {
    return html`<section class="card">
      <h2>Practise</h2>
      <p class="pitch muted">At your own pace, with undo and hints that say why.</p>
      <div class="pair">
        <a class="button primary" href="practice?disks=${disks}">Race the bot</a>
        <a class="button" href="solo?disks=${disks}">Solo</a>
      </div>
      <p class="more row"><a href="daily">Daily scramble</a><a href="me">Your times</a></p>
    </section>`;
  }

  private renderWatch(): TemplateResult {
    return html`<section class="card">
      <h2>Watch</h2>
      <p class="pitch muted">Follow a race live, or see why the solution works.</p>
      <room-list></room-list>
      <p class="more row"><a href="solver">The solver</a><a href="leaderboards">Leaderboards</a></p>
    </section>`;
  }

  private async join(): Promise<void> {
    const code = parseRoomCode(this.querySelector<HTMLInputElement>('form input')!.value);
    if (code === null)
      this.codeProblem = 'That is no room code. A code is six letters and digits, like K7MQ4X.';
    else await goTo(`r/${code}`);
  }
}
