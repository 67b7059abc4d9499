import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { modeOf } from '../../../shared/race/modes.js';
import { REFUSALS } from '../../../shared/protocol/refusals.js';
import { sourceOf, targetOf } from '../../../shared/rules/move.js';
import { announce } from '../../ui/announce.js';
import { formatPlace, formatTime, formatTimeLimit } from '../../locales/format.js';
import { preferences } from '../../app/preferences.js';
import { playSound } from '../../app/sounds.js';
import { toast } from '../../ui/toast.js';
import type { BoardMoveEvent } from '../../ui/board/hanoi-board.js';
import type { Hint } from '../../ui/game/aids.js';
import { figure, wastedFigure } from '../../ui/game/game-parts.js';
import '../../ui/race/race-countdown.js';
import '../../ui/race/race-track.js';
import '../../ui/race/rival-boards.js';
import { hasFinished, placesIn, shownPlace } from '../../ui/race/standings.js';
import type { RaceView as Race, RoomView, SeatView } from '../../connection/view.js';
import { manageButton } from './manage-button.js';
import { endRaceButton, giveUpButton } from './race-buttons.js';
import './race-view.css';
import { RoomPart } from './room-part.js';
import { nameOf } from './room-title.js';
import './spectator-tools.js';

function ownRacer(room: RoomView | undefined): SeatView | undefined {
  return room?.race?.racers.find(({ personId }) => personId === room.you);
}

/** A race from the countdown to the finish, for a racer or a watcher. No events or CSS properties. */
@customElement('race-view')
export class RaceView extends RoomPart {
  @state() private hint: Hint | null = null;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('room');
    if (!before) return;
    const [was, own] = [ownRacer(before), ownRacer(this.room)];
    if (before.raceId !== this.room.raceId || was?.moves !== own?.moves) this.hint = null;
    if (before.raceId !== this.room.raceId || !was || !own) return;
    if (own.movesNeeded === 0 && was.movesNeeded > 0) {
      playSound('finish');
      preferences.change({ knowsRules: true });
    }
    if (own.timeMs !== null && was.timeMs === null) announce(`Finished in ${formatTime(own.timeMs)}`);
  }

  override render(): TemplateResult {
    const { room } = this;
    const race = room.race!;
    const own = ownRacer(room);
    const seat = own ? race.racers.indexOf(own) : null;
    const playing = room.phase === 'racing' && own !== undefined && own.movesNeeded > 0 && !own.gaveUp;
    const rivals = race.racers.length - (own ? 1 : 0);
    return html`<div class="game ${own ? 'racing' : 'watching'} ${rivals > 8 ? 'crowded' : ''}">
      <h1 class="visually-hidden">${nameOf(room)}</h1>
      <dl class="figures">${this.renderFigures(race, seat)}</dl>
      ${own ? this.renderBoard(own, playing) : nothing}
      <race-countdown
        class="over-board"
        .race=${race.id}
        .elapsedMs=${this.elapsedMs}
        .beatMs=${modeOf(room).countdownMs / 3}
      ></race-countdown>
      <div class="tools">${this.renderTools(playing, own)}</div>
      <race-track .race=${race} .you=${room.you}></race-track>
      ${
        rivals > 0
          ? html`<rival-boards .race=${race} .source=${this.client} .without=${seat}></rival-boards>`
          : nothing
      }
    </div>`;
  }

  private renderFigures(race: Race, seat: number | null): TemplateResult {
    const own = race.racers[seat ?? -1];
    const { timeLimitMs, fewestMoves, racers, over } = race;
    const time = own?.timeMs ?? (this.room.phase === 'countdown' ? 0 : this.elapsedMs);
    const clock = figure(
      timeLimitMs === null ? 'Time' : `Limit ${formatTimeLimit(timeLimitMs, 'short')}`,
      over && typeof time !== 'number' ? '–' : html`<game-clock .time=${time}></game-clock>`,
    );
    if (!own) {
      const finished = racers.filter(hasFinished).length;
      return html`${figure('Finished', finished, racers.length)}${clock}${figure('Minimum', fewestMoves)}`;
    }
    const place =
      racers.length > 1
        ? figure('Place', formatPlace(shownPlace(own, placesIn(race)[seat!]!)), racers.length)
        : nothing;
    return html`${place}${clock} ${figure('Moves', own.moves, fewestMoves)}
    ${this.room.kind === 'practice' ? wastedFigure(race, own.moves, own.position) : nothing}`;
  }

  private renderBoard(own: SeatView, playing: boolean): TemplateResult {
    return html`<hanoi-board
      showsKeys
      .game=${this.room.raceId}
      .puzzle=${this.room.race!}
      .chain=${this.hint?.chain}
      .position=${own.position}
      .interactive=${playing}
      .hint=${this.hint?.move ?? null}
      .caption=${this.captionFor(own)}
      @board-move=${this.move}
    ></hanoi-board>`;
  }

  private captionFor({ timeMs, gaveUp, movesNeeded }: SeatView): string {
    const { phase, race } = this.room;
    const waiting = phase === 'racing' ? ' Others are still racing.' : '';
    if (timeMs !== null) return `Finished in ${formatTime(timeMs)}.${waiting}`;
    if (gaveUp) return `You gave up.${waiting}`;
    if (phase === 'finished') return 'The race is over.';
    if (movesNeeded === 0) return 'Solved. Waiting for the server’s time…';
    if (phase === 'racing') return this.hint?.text ?? '';
    return `Move every disk to C. The ${race!.winner === 'fewest' ? 'fewest moves win' : 'fastest wins'}.`;
  }

  private renderTools(playing: boolean, own: SeatView | undefined): TemplateResult {
    const { client, room, isHost } = this;
    if (room.kind === 'practice' && own) {
      void import('./practice-tools.js');
      return html`<practice-tools .playing=${playing} @practice-hint=${this.showHint}></practice-tools>`;
    }
    const isRacing = own !== undefined && own.movesNeeded > 0 && !own.gaveUp;
    const isInCharge = isHost && room.kind === 'race' && room.phase !== 'finished';
    return html`${isRacing ? giveUpButton(client) : html`<spectator-tools></spectator-tools>`}
    ${isInCharge ? html`${manageButton()}${endRaceButton(client)}` : nothing}`;
  }

  private move({ detail }: BoardMoveEvent): void {
    const outcome = this.client.move(sourceOf(detail), targetOf(detail));
    if (!outcome.ok) toast(REFUSALS[outcome.code]);
  }

  private showHint({ detail }: CustomEvent<Hint | null>): void {
    this.hint = detail;
    if (detail) announce(detail.text);
  }
}
