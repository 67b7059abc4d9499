import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { parseTimedMoves } from '../../../shared/notation/timed-moves.js';
import { MIN_RANKED_DISKS } from '../../../shared/protocol/limits.js';
import { Refusal } from '../../../shared/protocol/refusals.js';
import { LADDER } from '../../../shared/race/ladder.js';
import { isFair } from '../../../shared/records/unranked.js';
import { Recording } from '../../../shared/review/recording.js';
import { wrongTurns } from '../../../shared/review/review.js';
import { maxDisks } from '../../../shared/rules/puzzle.js';
import { keyLabel } from '../../app/keys.js';
import { unsentSolves } from '../../app/practice-records.js';
import { receipts } from '../../app/uploads.js';
import { formatPace, formatTime } from '../../locales/format.js';
import { describeRefusal } from '../../locales/refusals.js';
import { action } from '../../ui/action.js';
import { announce } from '../../ui/announce.js';
import '../../ui/chart/line-chart.js';
import { figure } from '../../ui/game/game-parts.js';
import { emit, LightElement } from '../../ui/light-element.js';
import { racerColour } from '../../ui/race/racer-mark.js';
import { showChallenge } from '../records/link-dialog.js';
import { leaderboardPath } from '../records/wording.js';
import './finish-screen.css';
import { formatSeconds, gapTo } from './gap.js';
import { paceChart } from './pace-chart.js';
import type { Finish } from './record-solve.js';
import { nameOfRival } from './rivals.js';
import { chosenSetup, givenSetup, type Setup } from './setup.js';
import { describeDuel, describeStanding } from './verdict.js';

/** Fingers that were racing a moment ago may tap once more. */
const SETTLING_MS = 400;
/** A wrong first move is made before the clock runs, and costs less than this. */
const NOTICED_MS = 10;

/**
 * A solve's time, what it means, how it went, and the way on.
 *
 * @fires finish-again
 * @fires finish-setup - The `detail` is what to practise next.
 */
@customElement('finish-screen')
export class FinishScreen extends LightElement {
  @property({ attribute: false }) finish!: Finish;
  @state() private isSending = true;
  @state() private isSettling = true;
  private readonly unsent = unsentSolves.watch(this);

  protected override firstUpdated(): void {
    const { finish } = this;
    const time = formatTime(finish.timeMs);
    const news = [finish.isBest && finish.game.best && msg('A new best'), describeDuel(finish)];
    announce([msg(str`Solved in ${time}.`), describeStanding(finish), ...news].filter(Boolean).join(' '));
    this.querySelector<HTMLElement>('.primary')!.focus({ preventScroll: true });
    void finish.sending.then(() => (this.isSending = false));
    setTimeout(() => (this.isSettling = false), SETTLING_MS);
  }

  override render(): TemplateResult {
    const { finish } = this;
    const { game, timeMs, unranked, isBest } = finish;
    const isRecord = isBest && game.best !== null;
    return html`<section
      class="${isRecord ? 'record' : ''} ${this.isSettling ? 'settling' : ''}"
      aria-label=${msg('Result')}
      .style=${`--own:${racerColour(0)};--rival:${racerColour(1)}`}
    >
      <div class="headline">
        <strong>${formatTime(timeMs)}</strong>
        <div class="standing">
          <p class="gap-line">
            ${game.best && isFair(unranked) ? gapTo(game.best.timeMs, timeMs) : nothing}
            ${isRecord ? html`<span class="badge">${msg('A new best')}</span>` : nothing}
          </p>
          <p class="muted">${describeStanding(finish)}</p>
        </div>
      </div>
      ${this.renderDuel()} ${guard([finish], () => this.renderReview())}
      <div class="row ways">
        <button class="primary" @click=${action(() => emit(this, 'finish-again'))}>
          ${msg('Again')}<kbd aria-hidden="true">${keyLabel('restart')}</kbd>
        </button>
        ${this.renderOffer()}
      </div>
      <div class="row keeping">${this.renderKeeping()}</div>
    </section>`;
  }

  private renderDuel(): TemplateResult | typeof nothing {
    const { game, climbed } = this.finish;
    const words = describeDuel(this.finish);
    if (words === null) return nothing;
    const beaten = game.rival!.rung + (climbed ? 1 : 0);
    const rungs = LADDER.map((_, rung) => html`<i class=${rung < beaten ? 'beaten' : ''}></i>`);
    return html`<p class="duel">
      ${game.rival!.kind === 'ladder' ? html`<span class="ladder">${rungs}</span>` : nothing}${words}
    </p>`;
  }

  private renderReview(): TemplateResult {
    const { game, timeMs } = this.finish;
    const { puzzle, race, rival, fewestMoves } = game;
    const recordingOf = (log: string): Recording => new Recording(puzzle, parseTimedMoves(log));
    const own = recordingOf(race.log.text());
    const turns = wrongTurns(own);
    const lostMs = turns.reduce((sum, turn) => sum + turn.lostMs, 0);
    const cost = lostMs < NOTICED_MS ? nothing : html`<small>+${formatSeconds(lostMs)}</small>`;
    const key = (look: string, name: string): TemplateResult =>
      html`<span class="chart-key"><i class=${look}></i>${name}</span>`;
    return html`<div class="graph">
        <div class="row">
          ${key('own', msg('Your moves a second'))} ${rival ? key('rival', nameOfRival(rival)) : nothing}
          ${turns.length > 0 ? key('wrong', msg('Wrong turn')) : nothing}
        </div>
        <line-chart .chart=${paceChart(own, turns, rival && recordingOf(rival.log))}></line-chart>
      </div>
      <dl>
        ${figure(msg('Moves'), race.moves, fewestMoves)}
        ${figure(msg('Moves a second'), formatPace(race.moves, timeMs))}
        ${
          turns.length === 0
            ? figure(msg('No wrong turn'), html`<span class="perfect">${msg('Perfect')}</span>`)
            : figure(msg('Wrong turns'), html`${turns.length} ${cost}`)
        }
      </dl>`;
  }

  /** A perfect solve leads to a taller one, and a drawn puzzle that went wrong can be tried once more. */
  private renderOffer(): TemplateResult | typeof nothing {
    const { setup, puzzle, race, fewestMoves } = this.finish.game;
    const offer = (label: string, next: Setup): TemplateResult =>
      html`<button @click=${action(() => emit(this, 'finish-setup', next))}>${label}</button>`;
    if (setup.day) return html`<a class="button" href="daily?day=${setup.day}">${msg('Past days')}</a>`;
    if (setup.given) return nothing;
    if (race.moves === fewestMoves && setup.disks < maxDisks(setup))
      return offer(msg('One more disk'), chosenSetup({ ...setup, disks: setup.disks + 1 }));
    if (setup.puzzle === 'tower') return nothing;
    return offer(msg('Retry this puzzle'), givenSetup(puzzle, setup.blindfold));
  }

  private renderKeeping(): unknown {
    const { uploadId, game } = this.finish;
    if (uploadId === null)
      return msg('This browser can hold no more solves. Go online to send those that it has.');
    const receipt = receipts.get(uploadId);
    if (receipt && 'refusal' in receipt) {
      const reason = describeRefusal(Refusal.fromJSON(receipt.refusal));
      return msg(str`This solve is not in your history. ${reason}`);
    }
    if (receipt) {
      const share = (): Promise<void> => showChallenge(receipt.solveId, { ...game.setup, day: null });
      const { puzzle, disks, blindfold } = game.setup;
      const hasLeaderboard = puzzle === 'tower' && disks >= MIN_RANKED_DISKS && !blindfold;
      return html`<a class="button quiet small" href="replay/${receipt.raceId}">${msg('Review')}</a>
        <button class="quiet small" @click=${action(share)}>${msg('“Beat my time” link')}</button>
        ${hasLeaderboard ? html`<a class="button quiet small spare" href=${leaderboardPath(game.setup)}>${msg('Leaderboard')}</a>` : nothing}`;
    }
    const isWaiting = !this.isSending && this.unsent.value.solves.some(({ id }) => id === uploadId);
    return isWaiting ? msg('Kept in this browser. It joins your history once you are online.') : nothing;
  }
}
