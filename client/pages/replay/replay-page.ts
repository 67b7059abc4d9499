import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { OwnResult, Replay } from '../../../shared/records/answers.js';
import { action } from '../../app/action.js';
import { setTitle } from '../../app/address.js';
import { ask } from '../../app/records.js';
import { LightElement } from '../../components/light-element.js';
import { showChallenge } from '../../components/records/link-dialog.js';
import { loadedPage } from '../../components/records/loaded.js';
import { formatInstant, nameOfCategory } from '../../components/records/wording.js';
import './replay-viewer.js';

/** `/replay/RACE_ID` */
@customElement('replay-page')
export default class ReplayPage extends LightElement {
  raceId = '';
  private readonly replay = new Task(this, {
    args: () => [],
    task: () => ask<Replay>(`races/${this.raceId}`),
  });

  override render(): TemplateResult {
    return loadedPage(this.replay, (replay) => {
      const { seats, start, startedAtMs, winner, interrupted } = replay;
      const details = [
        nameOfCategory(replay),
        winner === 'fewest' && 'fewest moves won',
        interrupted && 'interrupted',
        formatInstant(startedAtMs),
      ];
      const finished = seats.some(({ you, timeMs }) => you && timeMs !== null);
      setTitle(`Replay: ${nameOfCategory(replay)}`);
      return html`<div class="page records">
        <div class="row spread">
          <div>
            <h1>Replay</h1>
            <p>${details.filter(Boolean).join(' · ')}</p>
          </div>
          ${finished ? html`<button class="small" @click=${action(() => this.challenge())}>“Beat my time” link</button>` : nothing}
        </div>
        <replay-viewer .start=${start} .seats=${seats}></replay-viewer>
      </div>`;
    });
  }

  private async challenge(): Promise<void> {
    const { attempt } = await ask<OwnResult>(`me/races/${this.raceId}`);
    await showChallenge(attempt.solveId!, attempt);
  }
}
