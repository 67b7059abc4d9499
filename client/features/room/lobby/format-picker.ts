import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { decidesContest } from '../../../../shared/race/state.js';
import { maxDisks } from '../../../../shared/rules/puzzle.js';
import { action } from '../../../ui/action.js';
import { openDialog } from '../../../ui/dialog.js';
import { choiceField } from '../../../ui/fields.js';
import { formatOf, FORMATS, formatWords, type Format } from '../../match/formats.js';
import './custom-settings.js';
import './format-picker.css';
import { SettingsPart } from './settings-part.js';

/** All that a host has to choose: a format, unless it is a final, and the number of disks. No events or CSS properties. */
@customElement('format-picker')
export class FormatPicker extends SettingsPart {
  override render(): TemplateResult {
    const { settings } = this;
    const [chosen, words] = [formatOf(settings), formatWords()];
    const counts = Array.from({ length: maxDisks(settings) }, (_, index) => index + 1);
    const disks = choiceField(
      msg('Disks'),
      counts.map((count) => [count, String(count)]),
      settings.disks,
      (count) => this.set({ disks: count }),
    );
    if (decidesContest(this.room)) return disks;
    return html`<div class="formats" role="group" aria-label=${msg('How to play')}>
        ${(Object.keys(words) as Format[]).map(
          (format) =>
            html`<button aria-pressed=${format === chosen} @click=${action(() => this.choose(format))}>
              ${words[format].name}
            </button>`,
        )}
      </div>
      <div class="terms">
        <p class="muted">${words[chosen].line}</p>
        ${disks}
      </div>`;
  }

  private choose(format: Format): void {
    if (format === 'custom') openDialog(formatWords().custom.name, html`<custom-settings></custom-settings>`);
    else this.set(FORMATS[format]);
  }
}
