import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Board } from '../../../shared/rules/board.js';
import { GOAL_PEG } from '../../../shared/rules/move.js';
import { tower } from '../../../shared/rules/position.js';
import { playSound } from '../../app/sounds.js';
import '../../ui/board/hanoi-board.js';
import type { BoardMoveEvent } from '../../ui/board/hanoi-board.js';
import { LightElement } from '../../ui/light-element.js';

const DISKS = 3;
const ADMIRING_MS = 3000;

/** Three disks to try before anything else. No events or CSS properties. */
@customElement('try-board')
export class TryBoard extends LightElement {
  @state() private board = new Board(tower(DISKS));

  override render(): TemplateResult {
    const solved = this.board.isTowerOn(GOAL_PEG);
    return html`<hanoi-board
      showsKeys
      .game=${this.board}
      .position=${this.board.position()}
      .interactive=${!solved}
      .caption=${solved ? 'That is the whole game. Now do it faster than your friends.' : ''}
      @board-move=${this.play}
    ></hanoi-board>`;
  }

  private play({ detail }: BoardMoveEvent): void {
    this.board.play(detail);
    this.requestUpdate();
    if (!this.board.isTowerOn(GOAL_PEG)) return;
    playSound('finish');
    setTimeout(() => (this.board = new Board(tower(DISKS))), ADMIRING_MS);
  }
}
