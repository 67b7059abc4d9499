import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { isFriendlyName } from '../../../../shared/protocol/friendly-name.js';
import { decidesContest } from '../../../../shared/race/state.js';
import { identity } from '../../../app/identity.js';
import { preferences } from '../../../app/preferences.js';
import { action } from '../../../ui/action.js';
import { notYouButton, type NameField } from '../../player/name-field.js';
import { RoomPart } from '../room-part.js';
import './own-name.css';

/** Asks a newcomer for their name, until they have given one or gone on without. No events or CSS properties. */
@customElement('own-name')
export class OwnName extends RoomPart {
  /** Offers anyone who is not being asked a way to change their name. */
  @property({ type: Boolean }) changeable = false;
  /** The field stays once it is filled in, so that nothing moves under the next tap. */
  private readonly isNewcomer = !preferences.value.wasAskedName && isFriendlyName(identity.value.name);
  @state() private isChanging = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.querySelector('name-field')) preferences.change({ wasAskedName: true });
  }

  override render(): TemplateResult | typeof nothing {
    const { me, client, changeable } = this;
    // A final takes its names from its contest.
    if (!me?.seated || decidesContest(this.room)) return nothing;
    if (this.room.isPublic) {
      const name = html`<b><bdi>${me.name}</bdi></b>`;
      return html`<p class="muted">${msg(html`Among strangers, names are made up. You are ${name}.`)}</p>`;
    }
    // Such a room has asked already, and its computers may be shared.
    const isClass = this.room.settings.realNames && !this.isHost;
    if (this.isChanging || (this.isNewcomer && !isClass)) {
      return html`<name-field
          asks
          .shown=${me.name}
          .approve=${(name: string) => client.rename(name)}
        ></name-field>
        ${isClass ? notYouButton() : nothing}`;
    }
    if (!changeable) return nothing;
    return html`<button class="small quiet" @click=${action(() => this.open())}>
        ${msg('Change your name')}
      </button>
      ${isClass ? notYouButton() : nothing}`;
  }

  private async open(): Promise<void> {
    this.isChanging = true;
    await this.updateComplete;
    const field = this.querySelector<NameField>('name-field')!;
    await field.updateComplete;
    field.querySelector('input')!.select();
  }
}
