import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MAX_ROOM_DISKS, MAX_SEATS } from '../../../shared/protocol/limits.js';
import { DEFAULT_SETTINGS, type Settings } from '../../../shared/race/state.js';
import { run } from '../../ui/action.js';
import { formatTimeLimit } from '../../locales/format.js';
import { choiceField, switchField } from '../../ui/fields.js';
import { paceStepper } from '../../ui/pace-stepper.js';
import { stepper } from '../../ui/stepper.js';
import { RoomPart } from './room-part.js';
import './room-settings.css';

const TIME_LIMITS_MS = [30, 60, 120, 180, 300, 600, 1200, 1800].map((seconds) => seconds * 1000);

/** The host's settings. During a race, only those that may change in one. No events or CSS properties. */
@customElement('room-settings')
export class RoomSettings extends RoomPart {
  /** Sent and not yet answered, so that quick presses add up on a slow link. */
  private unanswered: Partial<Settings>[] = [];

  override render(): TemplateResult {
    const settings = Object.assign({}, this.room.settings, ...this.unanswered) as Settings;
    return html`${this.room.race?.over === false ? nothing : this.renderRace(settings)}
      <div>
        <h2>Room</h2>
        ${switchField('List on the home page', settings.listed, (listed) => this.set({ listed }))}
        ${switchField('Require real names', settings.realNames, (realNames) => this.set({ realNames }))}
        ${switchField('Lock: let nobody new in', settings.locked, (locked) => this.set({ locked }))}
        ${switchField('Mute reactions', !settings.reactions, (muted) => this.set({ reactions: !muted }))}
      </div>`;
  }

  private renderRace({ disks, seats, puzzle, winner, timeLimitMs, botPace }: Settings): TemplateResult {
    const limits = [...new Set([null, ...TIME_LIMITS_MS, timeLimitMs])];
    return html`<div>
      <h2>Next race</h2>
      <div class="field">
        Disks ${stepper('disks', disks, MAX_ROOM_DISKS, (disks) => this.set({ disks }))}
      </div>
      <div class="field">Seats ${stepper('seats', seats, MAX_SEATS, (seats) => this.set({ seats }))}</div>
      ${choiceField(
        'Puzzle',
        [
          ['tower', 'Tower'],
          ['scramble', 'Scramble'],
        ],
        puzzle,
        (puzzle) => this.set({ puzzle }),
      )}
      ${choiceField(
        'Winner',
        [
          ['fastest', 'Fastest'],
          ['fewest', 'Fewest moves'],
        ],
        winner,
        (winner) => this.set({ winner }),
      )}
      ${choiceField(
        'Time limit',
        limits.map((ms) => [ms, ms === null ? 'None' : formatTimeLimit(ms)]),
        timeLimitMs,
        (timeLimitMs) => this.set({ timeLimitMs }),
      )}
      ${switchField('Bots fill empty seats', botPace !== null, (on) => this.set({ botPace: on ? DEFAULT_SETTINGS.botPace : null }))}
      ${
        botPace === null
          ? nothing
          : html`<div class="field">Pace ${paceStepper(botPace, (botPace) => this.set({ botPace }))}</div>`
      }
    </div>`;
  }

  private set(change: Partial<Settings>): void {
    this.unanswered.push(change);
    this.requestUpdate();
    run(
      this.client.configure(change).finally(() => {
        this.unanswered = this.unanswered.filter((other) => other !== change);
        this.requestUpdate();
      }),
    );
  }
}
