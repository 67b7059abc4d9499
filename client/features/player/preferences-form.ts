import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LANGUAGES, type Language } from '../../../shared/languages.js';
import { preferences, type Preferences } from '../../app/preferences.js';
import { openDialog } from '../../ui/dialog.js';
import { choiceField } from '../../ui/fields.js';
import { LightElement } from '../../ui/light-element.js';
import { notYouButton } from './name-field.js';
import './key-editor.js';

/** Name, language, theme and keys, kept in this browser. No events or CSS properties. */
@customElement('preferences-form')
export class PreferencesForm extends LightElement {
  private readonly preferences = preferences.watch(this);

  override render(): TemplateResult {
    const { language, theme } = this.preferences.value;
    const languages: [Language | null, string][] = [
      [null, msg('As the browser')],
      ...(Object.entries(LANGUAGES) as [Language, string][]),
    ];
    const themes: [Preferences['theme'], string][] = [
      ['system', msg('As the device')],
      ['light', msg('Light')],
      ['dark', msg('Dark')],
    ];
    return html`<div class="row"><name-field></name-field>${notYouButton()}</div>
      ${choiceField(msg('Language'), languages, language, (language) => preferences.change({ language }))}
      ${choiceField(msg('Theme'), themes, theme, (theme) => preferences.change({ theme }))}
      <key-editor class="stack"></key-editor>`;
  }
}

export function openPreferences(): void {
  openDialog(msg('Preferences'), html`<preferences-form class="stack"></preferences-form>`);
}
