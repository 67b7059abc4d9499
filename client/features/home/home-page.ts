import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { hasProgress } from '../../../shared/progress/progress.js';
import { madeUpName } from '../../../shared/protocol/friendly-name.js';
import { MAX_ROOM_DISKS } from '../../../shared/protocol/limits.js';
import { LADDER } from '../../../shared/race/ladder.js';
import { SITE_URL } from '../../app/address.js';
import { callApi, goToRoom } from '../../app/api.js';
import { identity } from '../../app/identity.js';
import { language } from '../../app/language.js';
import { lastRoom } from '../../app/last-room.js';
import { ownId } from '../../app/own-id.js';
import { preferences } from '../../app/preferences.js';
import { progress } from '../../app/progress.js';
import { action, goTo } from '../../ui/action.js';
import { LightElement } from '../../ui/light-element.js';
import { diskStepper } from '../../ui/stepper.js';
import { PARTY_ROOM } from '../match/formats.js';
import './happening-now.js';
import './home-page.css';
import './home-race.js';
import { parseDestination } from './pasted-link.js';

const FIRST_TOWER_DISKS = 3;

function hostParty(): Promise<void> {
  return goToRoom((name) =>
    callApi('POST /api/rooms', { ...PARTY_ROOM, name, disks: preferences.value.disks }),
  );
}

async function joinQuickRace(): Promise<void> {
  // The room knows nobody's pace before its first race, and a beginner must have a chance in that one too.
  const { pace } = LADDER[progress.value.rung]!;
  await goToRoom((ownName) => {
    // The name that the room will give, so that home pages show the same one meanwhile.
    const name = madeUpName(ownId(), ownName, language);
    return callApi('POST /api/quick-race', { name, disks: preferences.value.disks, botPace: pace });
  });
}

/** `/`: a race to try, one thing to do next, and what is going on now. */
@customElement('home-page')
export default class HomePage extends LightElement {
  @state() private isCodeWrong = false;
  @state() private hasStreak = false;
  private readonly preferences = preferences.watch(this);
  private readonly identity = identity.watch(this);
  /** By what the browser holds, so that the first frame has the page's final shape. */
  private readonly isBack =
    this.preferences.value.knowsRules || hasProgress(progress.value) || 'code' in lastRoom.value;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.isBack) void Promise.all([import('./today-card.js'), import('../player/recovery-offer.js')]);
  }

  override render(): TemplateResult {
    const { disks, knowsRules } = this.preferences.value;
    const { isBack } = this;
    return html`<div class="page ${isBack ? 'returning' : ''}">
      <div class="welcome">
        ${isBack ? this.renderGreeting() : html`<h1>${msg(html`The Tower of Hanoi, <span>as a race.</span>`)}</h1>`}
        <home-race
          class="card"
          .counts=${isBack}
          .disks=${knowsRules ? disks : FIRST_TOWER_DISKS}
        ></home-race>
        <div class="ways-in">
          ${isBack ? this.renderForRegular(disks) : this.renderForNewcomer()} ${this.renderCodeField()}
        </div>
      </div>
      <happening-now></happening-now>
      <p class="further row">
        <a class="button quiet small" href="teach">${msg('For teachers')}</a>
        <a class="button quiet small" href="help">${msg('Help')}</a>
      </p>
      ${isBack ? html`<recovery-offer .earned=${this.hasStreak}></recovery-offer>` : nothing}
    </div>`;
  }

  private renderGreeting(): TemplateResult {
    const name = html`<a href="me"><bdi>${this.identity.value.name}</bdi></a>`;
    return html`<div class="greeting">
      <h1>${msg(html`Welcome back, <span>${name}</span>`)}</h1>
      <today-card @streak-known=${() => (this.hasStreak = true)}></today-card>
    </div>`;
  }

  private renderForNewcomer(): TemplateResult {
    return html`<p class="pitch muted">
        ${msg('Live against friends, a whole class or the bot. No account, nothing to install.')}
      </p>
      <div class="main"><a class="button primary" href="learn">${msg('Learn to play')}</a></div>
      <div class="others">
        <button @click=${action(joinQuickRace)}>${msg('Quick race')}</button>${this.renderMakeRoom()}
      </div>`;
  }

  private renderForRegular(disks: number): TemplateResult {
    return html`<div class="main">
        <button @click=${action(joinQuickRace)}>${msg('Quick race')}</button>
        ${diskStepper(disks, MAX_ROOM_DISKS, (disks) => preferences.change({ disks }))}
      </div>
      <div class="others">
        <a class="button" href="practice?disks=${disks}">${msg('Practise')}</a>${this.renderMakeRoom()}
      </div>`;
  }

  private renderMakeRoom(): TemplateResult {
    return html`<button @click=${action(hostParty)}>${msg('Make a room')}</button>`;
  }

  private renderCodeField(): TemplateResult {
    const label = msg('Code or link');
    return html`<form @submit=${action(() => this.join())}>
      <input
        aria-label=${label}
        aria-describedby="code-problem"
        placeholder=${label}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        enterkeyhint="go"
        @input=${() => (this.isCodeWrong = false)}
      />
      <button>${msg('Join')}</button>
      <p id="code-problem" class="error" role="alert">
        ${this.isCodeWrong ? msg('That is no code. A code is six letters and digits, like K7MQ4X.') : ''}
      </p>
    </form>`;
  }

  private async join(): Promise<void> {
    const page = parseDestination(this.querySelector<HTMLInputElement>('form input')!.value, SITE_URL);
    this.isCodeWrong = page === null;
    if (page !== null) await goTo(page);
  }
}
