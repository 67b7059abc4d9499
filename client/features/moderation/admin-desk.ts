import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { RouteName } from '../../../shared/api/contract.js';
import { SITE_URL } from '../../app/address.js';
import { Poll } from '../../app/poll.js';
import { request, type Answer, type Given } from '../../connection/api.js';
import { action } from '../../ui/action.js';
import { emit, LightElement } from '../../ui/light-element.js';
import { toast } from '../../ui/toast.js';
import { lists, serverList, type Decisions } from './admin-lists.js';

const REFRESH_MS = 5000;

/**
 * What is going on, and what the operator can do about it.
 *
 * @fires shut-out - The server no longer takes the pass, as the token has changed.
 */
@customElement('admin-desk')
export class AdminDesk extends LightElement {
  @property({ attribute: false }) pass = '';
  private find = '';
  /** Whether saving works is asked for by itself, as the rest needs the database. */
  private readonly servers = new Poll(
    this,
    () => this.ask('GET /api/admin/servers'),
    () => REFRESH_MS,
  );
  private readonly overview = new Poll(
    this,
    () => this.ask('GET /api/admin/overview', { find: this.find }),
    () => REFRESH_MS,
  );
  private readonly decisions: Decisions = {
    hide: (name, hidden) => this.decide(this.ask('PUT /api/admin/name', { name, hidden })),
    close: (code, closed) => this.decide(this.ask('PUT /api/admin/closures/:code', { code, closed })),
    bar: (id, barred) => this.decide(this.ask('PUT /api/admin/bars/:id', { id, barred })),
  };

  override render(): TemplateResult {
    const { servers, overview } = this;
    const refusal = servers.refusal ?? overview.refusal;
    const trouble = refusal ? html`<p class="card error" role="alert">${refusal.message}</p>` : nothing;
    if (!servers.value) return html`${refusal ? trouble : html`<p class="muted">Loading…</p>`}`;
    // The last answer may say that saving works, long after it has stopped.
    return html`${trouble} ${servers.refusal ? nothing : serverList(servers.value.servers)}
      <form class="row" role="search" @submit=${action(() => this.search())}>
        <input
          type="search"
          aria-label="Find"
          placeholder="Code, link or name"
          @input=${this.endEmptySearch}
        />
        <button>Find</button>
      </form>
      ${overview.value ? lists(overview.value, this.decisions) : nothing}`;
  }

  protected override updated(): void {
    if (this.servers.refusal?.code === 'bad_token') emit(this, 'shut-out');
  }

  private ask<Name extends RouteName>(name: Name, ...input: Given<Name>): Promise<Answer<Name>> {
    return request({ url: SITE_URL, token: this.pass }, name, ...input);
  }

  private search(): Promise<void> {
    this.find = this.querySelector('input')!.value;
    return this.overview.refresh();
  }

  private endEmptySearch(): void {
    if (this.querySelector('input')!.value === '') void this.search();
  }

  /** The server's own words say more here than a player's would. */
  private async decide(asking: Promise<unknown>): Promise<void> {
    await asking.catch((refusal: unknown) => toast((refusal as Error).message));
    await this.overview.refresh();
  }
}
