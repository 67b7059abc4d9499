import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { parseTimedMoves } from '../../../shared/notation/timed-moves.js';
import { Recording } from '../../../shared/review/recording.js';
import { wrongTurns } from '../../../shared/review/review.js';
import { fewestMoves } from '../../../shared/rules/distance.js';
import type { Puzzle } from '../../../shared/rules/puzzle.js';
import { formatPace, formatTime } from '../../locales/format.js';
import { describeMoves } from '../../locales/moves.js';
import { announce } from '../../ui/announce.js';
import '../../ui/chart/line-chart.js';
import { figure } from '../../ui/game/game-parts.js';
import { LightElement } from '../../ui/light-element.js';
import { racerColour } from '../../ui/race/racer-mark.js';
import './finish-screen.css';
import { formatSeconds, gapTo } from './gap.js';
import { paceChart } from './pace-chart.js';

/** Fingers that were racing a moment ago may tap once more. */
const SETTLING_MS = 400;
/** A wrong first move is made before the clock runs, and costs less than this. */
const NOTICED_MS = 10;

export interface FinishedSolve {
  puzzle: Puzzle;
  timeMs: number;
  /** Its timed moves. Undefined while they are fetched. */
  log: string | undefined;
  /** The best that it is measured against, if it could have been one. */
  bestMs: number | null;
  rival: { name: string; log: string } | null;
}

/** The end of any solve made alone: its score, what that means, how it went, and the way on. No events. */
@customElement('finish-screen')
export class FinishScreen extends LightElement {
  @property({ attribute: false }) solve!: FinishedSolve;
  /** Where fewest moves win, their number, which is then the headline. */
  @property({ attribute: false }) countedMoves: number | null = null;
  /** The sentence beside the headline. */
  @property() standing = '';
  /** What goes under the headline, such as who won. */
  @property({ attribute: false }) news: unknown = nothing;
  /** The buttons. The `primary` one gets the focus. */
  @property({ attribute: false }) ways: unknown = nothing;
  /** What has become of the solve. */
  @property({ attribute: false }) keeping: unknown = nothing;
  @state() private isSettling = true;

  private get isRecord(): boolean {
    return this.solve.timeMs < (this.solve.bestMs ?? 0);
  }

  private get score(): string {
    return this.countedMoves === null ? formatTime(this.solve.timeMs) : describeMoves(this.countedMoves);
  }

  protected override firstUpdated(): void {
    const news = [
      this.standing,
      this.isRecord && msg('A new best'),
      this.querySelector('.duel')?.textContent.trim(),
    ];
    announce([msg(str`Solved in ${this.score}.`), ...news].filter(Boolean).join(' '));
    this.querySelector<HTMLElement>('.primary')!.focus({ preventScroll: true });
    setTimeout(() => (this.isSettling = false), SETTLING_MS);
  }

  override render(): TemplateResult {
    const { solve, isRecord } = this;
    const { timeMs, bestMs, log } = solve;
    const byMoves = this.countedMoves !== null;
    return html`<section
      class="${isRecord ? 'record' : ''} ${this.isSettling ? 'settling' : ''}"
      aria-label=${msg('Result')}
      .style=${`--own:${racerColour(0)};--rival:${racerColour(1)}`}
    >
      <div class="headline">
        <strong class=${byMoves ? 'moves' : ''}>${this.score}</strong>
        <div class="standing">
          <p class="gap-line">
            ${bestMs === null ? nothing : gapTo(bestMs, timeMs)}
            ${isRecord ? html`<span class="badge">${msg('A new best')}</span>` : nothing}
          </p>
          <p class="muted">${this.standing}</p>
        </div>
      </div>
      ${this.news}
      ${guard([log], () => (log ? review(solve, log, byMoves) : html`<div class="graph"></div>`))}
      <div class="row ways">${this.ways}</div>
      <div class="row keeping">${this.keeping}</div>
    </section>`;
  }
}

function review({ puzzle, timeMs, rival }: FinishedSolve, log: string, byMoves: boolean): TemplateResult {
  const recordingOf = (moves: string): Recording => new Recording(puzzle, parseTimedMoves(moves));
  const own = recordingOf(log);
  const turns = wrongTurns(own);
  const lostMs = turns.reduce((sum, turn) => sum + turn.lostMs, 0);
  const cost = lostMs < NOTICED_MS ? nothing : html`<small>+${formatSeconds(lostMs)}</small>`;
  const key = (look: string, name: string): TemplateResult =>
    html`<span class="chart-key"><i class=${look}></i><bdi>${name}</bdi></span>`;
  return html`<div class="graph">
      <div class="row">
        ${key('own', msg('Your pace'))} ${rival ? key('rival', rival.name) : nothing}
        ${turns.length > 0 ? key('wrong', msg('Wrong turn')) : nothing}
      </div>
      <line-chart .chart=${paceChart(own, turns, rival && recordingOf(rival.log))}></line-chart>
    </div>
    <dl>
      ${figure(msg('Moves'), own.moves.length, fewestMoves(puzzle))}
      ${byMoves ? figure(msg('Time'), formatTime(timeMs)) : figure(msg('Moves/s'), formatPace(own.moves.length, timeMs))}
      ${
        turns.length === 0
          ? figure(msg('Result'), html`<span class="perfect">${msg('Perfect')}</span>`)
          : figure(msg('Wrong turns'), html`${turns.length} ${cost}`)
      }
    </dl>`;
}
