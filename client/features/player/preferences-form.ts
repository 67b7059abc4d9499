import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { preferences, type Preferences } from '../../app/preferences.js';
import { choiceField } from '../../ui/fields.js';
import { LightElement } from '../../ui/light-element.js';
import { notYouButton } from './name-field.js';
import './key-editor.js';

const THEMES: [Preferences['theme'], string][] = [
  ['system', 'As the device'],
  ['light', 'Light'],
  ['dark', 'Dark'],
];

/** Name, theme and keys, kept in this browser. No events or CSS properties. */
@customElement('preferences-form')
export class PreferencesForm extends LightElement {
  private readonly preferences = preferences.watch(this);

  override render(): TemplateResult {
    return html`<div class="row"><name-field></name-field>${notYouButton()}</div>
      ${choiceField('Theme', THEMES, this.preferences.value.theme, (theme) => preferences.change({ theme }))}
      <key-editor class="stack"></key-editor>`;
  }
}
