import { msg, str } from '@lit/localize';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LocalRace } from '../../../shared/race/local-race.js';
import { towerPuzzle } from '../../../shared/rules/puzzle.js';
import { playSound } from '../../app/sounds.js';
import { formatTime } from '../../locales/format.js';
import '../../ui/board/hanoi-board.js';
import type { BoardMoveEvent } from '../../ui/board/hanoi-board.js';
import { LightElement } from '../../ui/light-element.js';

const ADMIRING_MS = 4000;

/** A tower to try before anything else. No events or CSS properties. */
@customElement('try-board')
export class TryBoard extends LightElement {
  @property({ type: Number }) disks = 3;
  @state() private race!: LocalRace;
  private timer = 0;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('disks')) this.restart();
  }

  override render(): TemplateResult {
    const { race } = this;
    const time = formatTime(race.elapsedMs(), 1);
    return html`<hanoi-board
      showsKeys
      .game=${race}
      .position=${race.position}
      .interactive=${!race.finished}
      .caption=${race.finished ? msg(str`Solved in ${time}. Now do it faster than your friends.`) : ''}
      @board-move=${this.play}
    ></hanoi-board>`;
  }

  private restart(): void {
    clearTimeout(this.timer);
    this.race = new LocalRace(towerPuzzle('classic', this.disks), () => performance.now());
  }

  private play({ detail }: BoardMoveEvent): void {
    this.race.move(detail);
    this.requestUpdate();
    if (!this.race.finished) return;
    playSound('finish');
    this.timer = window.setTimeout(() => this.restart(), ADMIRING_MS);
  }
}
