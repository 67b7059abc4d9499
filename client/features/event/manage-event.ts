import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { EventChange } from '../../../shared/api/events.js';
import { callApi } from '../../app/api.js';
import { action, goTo } from '../../ui/action.js';
import { askToConfirm } from '../../ui/dialog.js';
import { showLink } from '../records/link-dialog.js';
import { EventPart } from './event-part.js';
import { checkSchedule, settingsFields, titleField, type Draft } from './settings-fields.js';

/** For a dialog: an event's settings, and all else that its host does only now and then. No events or CSS properties. */
@customElement('manage-event')
export class ManageEvent extends EventPart {
  /** Only what was touched is sent, as the fields round times to the minute. */
  @state() private changes: Partial<Draft> = {};

  override render(): TemplateResult {
    const { event } = this;
    const draft = { ...event, ...this.changes };
    const change = (change: Partial<Draft>): void => void (this.changes = { ...this.changes, ...change });
    return html`<form class="stack" @submit=${action(() => this.save(draft))}>
        ${titleField(draft.title, event.title, change)} ${settingsFields(draft, change)}
        <div class="row"><button class="primary">${msg('Save')}</button>${this.renderShortcut()}</div>
      </form>
      <div class="more">
        <a class="button small" href="teach?copy=${event.code}">${msg('Copy for the next class')}</a>
        <a class="button small" href="e/${event.code}?play">${msg('Take part yourself')}</a>
        <button class="small" @click=${action(() => this.showHostLink())}>${msg('Host link')}</button>
        <button class="small" @click=${action(() => this.askToReplaceLink())}>
          ${msg('Replace the host link')}
        </button>
        ${
          event.host!.devices > 1
            ? html`<button
                class="small"
                @click=${action(() => this.finish(callApi('DELETE /api/events/:code/hosts/me', { code: this.event.code })))}
              >
                ${msg('Stop hosting on this device')}
              </button>`
            : nothing
        }
        <button class="small error" @click=${action(() => this.askToDelete())}>${msg('Delete…')}</button>
      </div>`;
  }

  private renderShortcut(): TemplateResult {
    const shortcuts = {
      upcoming: [msg('Open now'), { opensAtMs: 'now' }],
      open: [msg('Close now'), { closesAtMs: 'now' }],
      closed: [msg('Open again'), { closesAtMs: null }],
    } satisfies Record<string, [string, EventChange]>;
    const [label, body] = shortcuts[this.event.phase];
    return html`<button type="button" @click=${action(() => this.configure(body))}>${label}</button>`;
  }

  private save(draft: Draft): Promise<void> {
    const { title, opensAtMs, closesAtMs } = this.changes;
    if (opensAtMs !== undefined || closesAtMs !== undefined) checkSchedule(draft);
    const body: EventChange = {
      ...this.changes,
      title: title?.trim() ? title : undefined,
      opensAtMs: opensAtMs === null ? 'now' : opensAtMs,
    };
    return this.configure(body);
  }

  private showHostLink(): Promise<void> {
    const { code, host } = this.event;
    return showLink(
      msg('Host link'),
      msg('Keep this link private. Whoever opens it becomes a host too, and sees every name and result.'),
      `e/${code}#host=${host!.key}`,
    );
  }

  private askToReplaceLink(): void {
    askToConfirm({
      question: msg('Replace the host link?'),
      consequences: html`<p>
        ${msg('The old link stops working, and every other device stops being a host.')}
      </p>`,
      label: msg('Replace'),
      proceed: () => this.finish(callApi('DELETE /api/events/:code/hosts/others', { code: this.event.code })),
    });
  }

  private askToDelete(): void {
    const { code, title } = this.event;
    askToConfirm({
      question: msg(str`Delete “${title}”?`),
      consequences: html`<p>
        ${msg('Its names, its results and their CSV go for good. Each player keeps their own times.')}
      </p>`,
      label: msg('Delete'),
      proceed: () => callApi('DELETE /api/events/:code', { code }).then(() => goTo('teach')),
    });
  }

  private configure(change: EventChange): Promise<void> {
    return this.finish(callApi('POST /api/events/:code/settings', { code: this.event.code, ...change }));
  }

  private async finish(change: Promise<void>): Promise<void> {
    await this.show(change);
    this.closest('dialog')!.close();
  }
}
