import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { action } from '../../ui/action.js';
import { copyField } from '../../ui/copy-field.js';
import { LightElement } from '../../ui/light-element.js';
import './invite-card.css';
import { fetchInvite, type Invite } from './invite-link.js';

/** The ways to bring people into a room: its code, link, share sheet and QR code. No events or CSS properties. */
@customElement('invite-card')
export class InviteCard extends LightElement {
  @property() code = '';
  /** The page that the link opens, where that is not a room's. */
  @property() path = '';
  /** For a screen that a class reads: the address, the code and the QR code, and no buttons. */
  @property({ type: Boolean, reflect: true }) poster = false;
  @state() private invite: Invite | null = null;
  @state() private showsQr = false;

  protected override firstUpdated(): void {
    void fetchInvite(this.path || `r/${this.code}`).then((invite) => (this.invite = invite));
  }

  override render(): TemplateResult {
    const { invite, poster } = this;
    const showsQr = invite !== null && (poster || this.showsQr);
    if (showsQr) void import('../../ui/qr-code.js');
    const site = invite?.site.replace(/^https:\/\/|\/$/g, '');
    return html`<div class="heading">
        <h2>${poster ? msg(html`Join at <b>${site}</b> with the code`) : msg('Invite')}</h2>
        <p class="code" translate="no">${this.code}</p>
      </div>
      ${poster ? nothing : this.renderLink(invite?.link ?? '')}
      ${showsQr ? html`<qr-code .link=${invite.link}></qr-code>` : nothing}
      ${
        invite?.localOnly
          ? html`<p class="local muted">
              ${msg(html`This link works only on this computer. To let others in, start the server with <code>npm run lan</code>.`)}
            </p>`
          : nothing
      }`;
  }

  private renderLink(link: string): TemplateResult {
    // Closing the share sheet rejects too, and is no failure.
    const share = (): unknown => navigator.share({ title: document.title, url: link }).catch(() => undefined);
    return html`<input readonly aria-label=${msg('Invite link')} .value=${link} />
      <div class="row">
        <button ?disabled=${!link} @click=${() => copyField(this.querySelector('input')!)}>
          ${msg('Copy link')}
        </button>
        ${'share' in navigator ? html`<button ?disabled=${!link} @click=${action(share)}>${msg('Share')}</button>` : nothing}
        <button aria-pressed=${this.showsQr} @click=${action(() => (this.showsQr = !this.showsQr))}>
          ${msg('QR code')}
        </button>
      </div>
      ${this.path ? nothing : html`<a href="r/${this.code}?projector">${msg('Projector view')}</a>`}`;
  }
}
