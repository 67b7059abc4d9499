import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { OwnResult } from '../../../shared/api/players.js';
import { isFair, whyNoLeaderboard } from '../../../shared/records/unranked.js';
import { callApi } from '../../app/api.js';
import { formatPlace } from '../../locales/format.js';
import { action } from '../../ui/action.js';
import { LightElement } from '../../ui/light-element.js';
import { mistakesLink } from '../mistakes/link.js';
import { showChallenge } from '../records/link-dialog.js';
import { describeUnranked } from '../records/unranked-wording.js';
import { leaderboardPath } from '../records/wording.js';

function describeRank({ rank, listedAs }: OwnResult): string {
  const [week, all] = [formatPlace(rank.week), formatPlace(rank.all)];
  const places =
    rank.week === null
      ? msg(str`${all} on the leaderboard`)
      : msg(str`${week} on this week’s leaderboard, ${all} of all time`);
  return listedAs === null ? msg(str`If you join: ${places}`) : places;
}

function renderRank(own: OwnResult): TemplateResult | typeof nothing {
  const { attempt, barred } = own;
  const { unranked } = attempt;
  if (barred || whyNoLeaderboard(attempt) !== null) return nothing;
  if (unranked === null)
    return html`<p class="rank"><a href=${leaderboardPath(attempt)}>${describeRank(own)}</a></p>`;
  // In practice, the finish has said why a solve sets no best.
  if (attempt.kind === 'practice' && !isFair(unranked)) return nothing;
  const reason = describeUnranked(unranked);
  return html`<p class="rank">${msg(str`Not ranked. ${reason}`)}</p>`;
}

/** A stored solve's rank, its review and its link. No events or CSS properties. */
@customElement('solve-record')
export class SolveRecord extends LightElement {
  @property() raceId = '';
  /** Its link would give away a puzzle that others have yet to play. */
  @property({ type: Boolean }) unshared = false;
  private readonly own = new Task(this, {
    args: () => [this.raceId],
    task: ([raceId]) => callApi('GET /api/me/races/:id', { id: raceId }),
  });
  /** Its link leads to where the player joins the leaderboards, and Back returns to this page as it was left. */
  private readonly refresh = (): void => void this.own.run();

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('pageshow', this.refresh);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('pageshow', this.refresh);
  }

  override render(): TemplateResult {
    const own = this.own.value;
    const share = async (): Promise<void> => {
      const { attempt } = await this.own.taskComplete;
      await showChallenge(attempt.solveId!, attempt);
    };
    return html`${own ? renderRank(own) : nothing}
      <a class="button quiet small" href="replay/${this.raceId}">${msg('Replay')}</a>
      ${own ? mistakesLink(own.attempt) : nothing}
      ${this.unshared ? nothing : html`<button class="quiet small" @click=${action(share)}>${msg('“Beat my time” link')}</button>`}`;
  }
}
