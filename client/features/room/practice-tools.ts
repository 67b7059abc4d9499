import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MAX_ROOM_DISKS } from '../../../shared/protocol/limits.js';
import { sourceOf, targetOf } from '../../../shared/rules/move.js';
import { action, run } from '../../ui/action.js';
import { pagePath, replaceQuery } from '../../app/address.js';
import { preferences } from '../../app/preferences.js';
import '../../ui/game/aid-buttons.js';
import { undoMoves } from '../../../shared/rules/advice.js';
import { hintFor } from '../../ui/game/aids.js';
import { emit } from '../../ui/light-element.js';
import { paceStepper } from '../../ui/pace-stepper.js';
import { stepper } from '../../ui/stepper.js';
import { RoomPart } from './room-part.js';

/**
 * Restart, undo, hint, the disk count and the bot's pace.
 *
 * @fires practice-hint - The server has noted the hint, which is the `detail`, so it may be shown.
 */
@customElement('practice-tools')
export class PracticeTools extends RoomPart {
  @property({ type: Boolean }) playing = false;

  override render(): TemplateResult {
    const { settings, race } = this.room;
    // A ghost's solve fixes the puzzle and the pace.
    const isFixed = race?.racers.some(({ ghost }) => ghost);
    return html`<aid-buttons
        .playing=${this.playing}
        @aid-restart=${action(() => this.client.start())}
        @aid-undo=${this.undo}
        @aid-hint=${action(() => this.hint())}
      ></aid-buttons>
      ${
        isFixed
          ? nothing
          : html`<span class="row">
              ${stepper('disks', settings.disks, MAX_ROOM_DISKS, (disks) => run(this.chooseDisks(disks)))}
              ${settings.botPace === null ? nothing : paceStepper(settings.botPace, (pace) => this.choosePace(pace))}
            </span>`
      }`;
  }

  private undo(): void {
    for (const move of undoMoves(this.room.race!, this.client.moves))
      this.client.move(sourceOf(move), targetOf(move));
  }

  private async hint(): Promise<void> {
    await this.client.takeHint();
    const { seats, seat } = this.client.state;
    emit(this, 'practice-hint', hintFor(this.room.race!, seats[seat!]!.position));
  }

  private async chooseDisks(disks: number): Promise<void> {
    preferences.change({ disks });
    if (pagePath() === 'practice') replaceQuery({ disks: String(disks) });
    await this.client.configure({ disks });
    await this.client.start();
  }

  private choosePace(botPace: number): void {
    preferences.change({ botPace });
    run(this.client.configure({ botPace }));
  }
}
