// In English alone, like the command line and the log that its reader also uses.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Refusal } from '../../../shared/protocol/refusals.js';
import { setTitle, SITE_URL } from '../../app/address.js';
import { request } from '../../connection/api.js';
import { action } from '../../ui/action.js';
import { LightElement } from '../../ui/light-element.js';
import './admin-desk.js';
import './admin-page.css';

/** `/admin`. The pass stays in this page's memory, so that a shared computer keeps nothing of it. */
@customElement('admin-page')
export default class AdminPage extends LightElement {
  @state() private pass = '';
  @state() private refusal = '';

  override render(): TemplateResult {
    setTitle('Admin');
    return html`<div class="page" lang="en">
      <h1>Admin</h1>
      ${this.pass ? html`<admin-desk class="stack" .pass=${this.pass} @shut-out=${this.shutOut}></admin-desk>` : this.renderForm()}
    </div>`;
  }

  private renderForm(): TemplateResult {
    return html`<form class="card stack" @submit=${action(() => this.enter())}>
      <label class="stack">
        Admin token
        <input type="password" autocomplete="current-password" required pattern="\\s*[!-~]+\\s*" />
      </label>
      ${this.refusal ? html`<p class="error" role="alert">${this.refusal}</p>` : nothing}
      <button class="primary">Open</button>
    </form>`;
  }

  private async enter(): Promise<void> {
    const token = this.querySelector('input')!.value.trim();
    try {
      this.pass = (await request({ url: SITE_URL, token }, 'POST /api/admin/pass')).pass;
    } catch (refusal) {
      const { code, message } = refusal as Refusal;
      this.refusal =
        code === 'rate_limited'
          ? 'Too many wrong tokens have come from your network. Try again soon, or from another.'
          : message;
    }
  }

  private shutOut(): void {
    [this.pass, this.refusal] = ['', 'The admin token has changed.'];
  }
}
