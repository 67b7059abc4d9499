import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { action, run } from '../../ui/action.js';
import { preferences } from '../../app/preferences.js';
import { callApi } from '../../app/api.js';
import { Stored } from '../../app/storage.js';
import { RoomPart } from './room-part.js';

/** Matching is on while the bot has this pace, so choosing another by hand turns it off. */
const matched = new Stored<{ pace: number | null }>('matched', { pace: null });

/** While on, sets the bot to the player's recent pace after each practice. No events or CSS properties. */
@customElement('match-me')
export class MatchMe extends RoomPart {
  private readonly matched = matched.watch(this);

  private get isOn(): boolean {
    return this.matched.value.pace === this.room.settings.botPace;
  }

  protected override firstUpdated(): void {
    if (this.isOn) run(this.match());
  }

  override render(): TemplateResult {
    return html`<button
      class="small"
      title="The bot takes its pace from your recent solves"
      aria-pressed=${this.isOn}
      @click=${action(() => (this.isOn ? matched.change({ pace: null }) : this.match()))}
    >
      Bot: match me
    </button>`;
  }

  private async match(): Promise<void> {
    const { pace } = await callApi<{ pace: number | null }>(`me/pace?disks=${this.room.settings.disks}`);
    if (pace === null) throw new Error('Finish a solve without a hint, and the bot can match it.');
    await this.client.configure({ botPace: pace });
    matched.change({ pace });
    preferences.change({ botPace: pace });
  }
}
