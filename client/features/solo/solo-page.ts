import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { makePosition, parsePosition } from '../../../shared/notation/position.js';
import { makeCountOf } from '../../../shared/notation/quantity.js';
import { MAX_ROOM_DISKS } from '../../../shared/protocol/limits.js';
import type { Move } from '../../../shared/rules/move.js';
import { tower, type Position } from '../../../shared/rules/position.js';
import { movesNeeded } from '../../../shared/rules/classic/placements.js';
import { queryValue, replaceQuery, setTitle } from '../../app/address.js';
import { announce } from '../../ui/announce.js';
import { requestedDisks } from '../../app/disk-count.js';
import { formatPace, formatTime } from '../../locales/format.js';
import { preferences } from '../../app/preferences.js';
import { soloBests } from '../../app/solo-bests.js';
import { playSound } from '../../app/sounds.js';
import { toast } from '../../ui/toast.js';
import type { BoardMoveEvent } from '../../ui/board/hanoi-board.js';
import '../../ui/game/aid-buttons.js';
import { hintFor, type Hint } from '../../ui/game/aids.js';
import { undoMoves } from '../../../shared/rules/advice.js';
import { towerPuzzle } from '../../../shared/rules/puzzle.js';
import { figure, wastedFigure } from '../../ui/game/game-parts.js';
import { LightElement } from '../../ui/light-element.js';
import { stepper } from '../../ui/stepper.js';
import { SoloGame } from './solo-game.js';
import './solo-page.css';

function requestedStart(): Position {
  const from = queryValue('from');
  if (from !== null) {
    try {
      const start = parsePosition(from);
      if (start.length > MAX_ROOM_DISKS) toast(`A game has at most ${MAX_ROOM_DISKS} disks.`);
      else if (movesNeeded(start) === 0) toast('That position is solved already.');
      else return start;
    } catch (error) {
      toast((error as Error).message);
    }
  }
  return tower(requestedDisks());
}

function compareWithBest(timeMs: number, bestMs: number | undefined): string {
  if (bestMs === undefined) return 'Your first time here. Now beat it.';
  const difference = formatTime(Math.abs(timeMs - bestMs));
  return timeMs < bestMs ? `−${difference}: a new best` : `+${difference} on your best`;
}

/** `/solo?disks=5` or `/solo?from=ABB`: you and the clock, in this browser alone. */
@customElement('solo-page')
export default class SoloPage extends LightElement {
  @state() private game = new SoloGame(requestedStart());
  @state() private hint: Hint | null = null;
  private verdict = '';
  /** A hint clears the board's lifted disk and last complaint, as a new game does. */
  private boardResets = 0;
  private readonly preferences = preferences.watch(this);

  override render(): TemplateResult {
    const { game, hint } = this;
    const { start, moves, timeMs } = game;
    const position = game.board.position();
    const { clockHidden } = this.preferences.value;
    const bestMs = soloBests.value[makePosition(start)];
    const clock = html`<game-clock .time=${timeMs ?? (moves.length > 0 ? game.elapsedMs : 0)}></game-clock>`;
    const title = `Solo, ${makeCountOf(start.length, 'disk')}`;
    setTitle(title);
    return html`<div class="game">
      <h1 class="visually-hidden">${title}</h1>
      <dl class="figures">
        ${figure('Moves', moves.length, movesNeeded(start))}
        ${figure(bestMs === undefined ? 'Time' : `Best ${formatTime(bestMs)}`, clockHidden && timeMs === null ? '–' : clock)}
        ${wastedFigure({ ...towerPuzzle('classic', start.length), start }, moves.length, position)}
      </dl>
      <hanoi-board
        showsKeys
        .game=${this.boardResets}
        .position=${position}
        .interactive=${timeMs === null}
        .hint=${hint?.move ?? null}
        .caption=${hint?.text ?? ''}
        @board-move=${({ detail }: BoardMoveEvent) => this.play(detail)}
      ></hanoi-board>
      ${timeMs === null ? nothing : this.renderResult(timeMs)}
      <div class="tools">
        <aid-buttons
          .playing=${timeMs === null}
          @aid-restart=${() => this.restart(start)}
          @aid-undo=${() => this.play(undoMoves({ rules: 'classic', start }, moves)[0] ?? null)}
          @aid-hint=${this.showHint}
        ></aid-buttons>
        <span class="row">
          ${stepper('disks', start.length, MAX_ROOM_DISKS, (disks) => this.chooseDisks(disks))}
          <button class="quiet" @click=${() => preferences.change({ clockHidden: !clockHidden })}>
            ${clockHidden ? 'Show' : 'Hide'} clock
          </button>
        </span>
      </div>
    </div>`;
  }

  private renderResult(timeMs: number): TemplateResult {
    const { moves, start } = this.game;
    const extra = moves.length - movesNeeded(start);
    return html`<section class="over-board card" aria-label="Result">
      <strong>${formatTime(timeMs)}</strong>
      <p>${this.verdict}</p>
      <p class="muted">
        ${makeCountOf(moves.length, 'move')}, ${extra === 0 ? 'the minimum' : `${extra} over the minimum`}<br />
        ${formatPace(moves.length, timeMs)} moves a second
      </p>
    </section>`;
  }

  private play(move: Move | null): void {
    if (move === null) return;
    this.game.play(move);
    this.hint = null;
    if (this.game.timeMs !== null) this.finish(this.game.timeMs);
    this.requestUpdate();
  }

  private finish(timeMs: number): void {
    const { start, hinted } = this.game;
    const key = makePosition(start);
    const bestMs = soloBests.value[key];
    this.verdict = hinted ? 'With a hint, so it sets no best.' : compareWithBest(timeMs, bestMs);
    if (!hinted && timeMs < (bestMs ?? Infinity)) soloBests.change({ [key]: timeMs });
    preferences.change({ knowsRules: true });
    playSound('finish');
    announce(`Solved in ${formatTime(timeMs)}. ${this.verdict}`);
  }

  private showHint(): void {
    this.hint = hintFor(towerPuzzle('classic', this.game.board.disks), this.game.board.position());
    this.game.hinted = true;
    this.boardResets++;
    announce(this.hint!.text);
  }

  private restart(start: Position): void {
    this.game = new SoloGame(start);
    this.boardResets++;
    this.hint = null;
    announce(`New game, ${makeCountOf(start.length, 'disk')}`);
  }

  private chooseDisks(disks: number): void {
    preferences.change({ disks });
    replaceQuery({ disks: String(disks) });
    this.restart(tower(disks));
  }
}
