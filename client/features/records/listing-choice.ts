import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { REFUSALS } from '../../../shared/protocol/refusals.js';
import type { Visibility } from '../../../shared/records/answers.js';
import { action } from '../../ui/action.js';
import { announce } from '../../ui/announce.js';
import { identity } from '../../app/identity.js';
import { callApi, callApiWithName } from '../../app/api.js';
import { emit, LightElement } from '../../ui/light-element.js';

/**
 * Whether the player is on the leaderboards, and the one click that changes it.
 *
 * @fires listing-change - The server has taken the change.
 */
@customElement('listing-choice')
export class ListingChoice extends LightElement {
  @property({ attribute: false }) visibility!: Visibility;
  @state() private current!: Visibility;
  private readonly identity = identity.watch(this);

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('visibility')) this.current = this.visibility;
  }

  override render(): TemplateResult {
    const { listedAs, barred } = this.current;
    const { name } = this.identity.value;
    if (barred) return html`<p class="muted">${REFUSALS.barred}</p>`;
    const join = action(() => this.change(callApiWithName('me/listing', 'PUT')));
    const leave = action(() => this.change(callApi('me/listing', { method: 'DELETE' })));
    const isListed = listedAs !== null;
    return html`<div class="row spread">
      <p>
        ${isListed ? 'You are on the leaderboards as' : 'Your best times can go on the leaderboards as'}
        <b><bdi>${listedAs ?? name}</bdi></b
        >.
      </p>
      ${isListed && listedAs !== name ? html`<button class="small" @click=${join}>Use my current name</button>` : nothing}
      <button class="small ${isListed ? '' : 'primary'}" @click=${isListed ? leave : join}>
        ${isListed ? 'Take me off' : 'Put me on'}
      </button>
    </div>`;
  }

  private async change(answer: Promise<Visibility>): Promise<void> {
    this.current = await answer;
    announce(`You are ${this.current.listedAs === null ? 'off' : 'on'} the leaderboards.`);
    emit(this, 'listing-change');
  }
}
