import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { OwnResult, Replay } from '../../../shared/records/answers.js';
import { action } from '../../ui/action.js';
import { setTitle } from '../../app/address.js';
import { callApi } from '../../app/api.js';
import { LightElement } from '../../ui/light-element.js';
import { showChallenge } from '../records/link-dialog.js';
import { loadedPage } from '../records/loaded.js';
import { formatInstant, nameOfCategory } from '../records/wording.js';
import './replay-viewer.js';

/** `/replay/RACE_ID` */
@customElement('replay-page')
export default class ReplayPage extends LightElement {
  raceId = '';
  private readonly replay = new Task(this, {
    args: () => [],
    task: () => callApi<Replay>(`races/${this.raceId}`),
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
    const { attempt } = await callApi<OwnResult>(`me/races/${this.raceId}`);
    await showChallenge(attempt.solveId!, attempt);
  }
}
