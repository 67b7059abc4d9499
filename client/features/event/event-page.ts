import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { EventView } from '../../../shared/api/events.js';
import { entrantIntervalMs } from '../../../shared/events/polling.js';
import type { Refusal } from '../../../shared/protocol/refusals.js';
import { queryValue, recall, rememberInTab, setTitle } from '../../app/address.js';
import { callApi } from '../../app/api.js';
import { identity } from '../../app/identity.js';
import { Poll } from '../../app/poll.js';
import { describeRefusal } from '../../locales/refusals.js';
import { deadEnd } from '../../ui/dead-end.js';
import { LightElement } from '../../ui/light-element.js';
import { showBanner } from '../../ui/toast.js';
import './entrant-view.js';
import { eventPath } from './event-part.js';

/**
 * `/e/CODE`, with `?try=ROOM` during a try and `?task=ID` during a task. A host gets the grid, or with `?projector` a
 * class's screen, with `?task=ID&entrant=NUMBER` a pupil's program, or with `?play` what entrants get. `#host=KEY`
 * makes this player a host. A try begins and ends with no page load, which for a whole school would cost the server
 * more than the tries themselves.
 */
@customElement('event-page')
export default class EventPage extends LightElement {
  code = '';
  @state() private tryCode = queryValue('try');
  private readonly event: Poll<EventView> = new Poll(
    this,
    () => this.fetchEvent(),
    () => entrantIntervalMs(this.event.value?.entrants),
  );

  override connectedCallback(): void {
    super.connectedCallback();
    const refresh = (): void => void this.event.refresh();
    identity.subscribe(refresh);
    // Back and Forward, and also a new `#host=KEY`.
    addEventListener('popstate', () => {
      this.followAddress();
      refresh();
    });
  }

  override render(): TemplateResult {
    const { value: event, heardAtMs, refusal, refresh } = this.event;
    if (this.tryCode !== null) {
      void import('./event-try.js');
      const view = html`<event-try
        .code=${this.tryCode}
        .eventPath=${eventPath(this.code)}
        .event=${event}
        .heardAtMs=${heardAtMs}
        @try-end=${this.endTry}
      ></event-try>`;
      return html`${keyed(this.tryCode, view)}`;
    }
    const isGone =
      refusal !== null && (!event || ['not_found', 'shut_down', 'link_spent'].includes(refusal.code));
    showBanner(refusal && !isGone ? describeRefusal(refusal) : '');
    if (isGone) return renderRefused(refusal);
    if (!event) return html`<h1 class="loading muted">${msg('Loading…')}</h1>`;
    setTitle(event.title);
    if (event.removed && !event.host) return deadEnd(msg('Removed'), msg('The host removed you.'));
    if (event.host && queryValue('projector') !== null) {
      void import('./event-projector.js');
      return html`<event-projector .event=${event} .refresh=${refresh}></event-projector>`;
    }
    const task = event.tasks.find((id) => id === queryValue('task'));
    if (event.host && task && queryValue('entrant') !== null) {
      void import('./handed-program.js');
      return html`<handed-program .event=${event} .task=${task}></handed-program>`;
    }
    if (event.host && queryValue('play') === null) {
      void import('./host-view.js');
      return html`<host-view .event=${event} .refresh=${refresh}></host-view>`;
    }
    if (task && event.you) {
      void import('./event-task.js');
      const view = html`<event-task .event=${event} .task=${task}></event-task>`;
      return html`${keyed(identity.value.token, view)}`;
    }
    // While they type and read, so that Start has nothing left to fetch.
    if (event.puzzles.length > 0) void import('./event-try.js');
    const view = html`<entrant-view
      .event=${event}
      .refresh=${refresh}
      @try-begin=${this.beginTry}
    ></entrant-view>`;
    return html`${keyed(identity.value.token, view)}`;
  }

  private readonly beginTry = ({ detail: room }: CustomEvent<string>): void => {
    const event = this.event.value!;
    // Tries share one entry in the history, or each would leave a press of Back that does nothing.
    const path = eventPath(this.code, { try: room });
    if (recall().wasTry) history.replaceState(null, '', path);
    else history.pushState(null, '', path);
    this.followAddress();
    // The try shows its minimum once the event lists it.
    if (event.revealed) void this.event.refresh();
  };

  private readonly endTry = async (): Promise<void> => {
    const { tryCode } = this;
    await this.event.refresh();
    if (this.tryCode !== tryCode) return;
    history.replaceState(null, '', eventPath(this.code));
    rememberInTab({ wasTry: true });
    this.followAddress();
  };

  private followAddress(): void {
    this.tryCode = queryValue('try');
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    scrollTo(0, 0);
  }

  private async fetchEvent(): Promise<EventView> {
    const key = new URLSearchParams(location.hash.slice(1)).get('host');
    if (key !== null) {
      await callApi('POST /api/events/:code/hosts', { code: this.code, key });
      // The address may be on a projector next.
      history.replaceState(history.state, '', location.pathname + location.search);
    }
    return callApi('GET /api/events/:code', { code: this.code });
  }
}

function renderRefused(refusal: Refusal): TemplateResult {
  if (refusal.code === 'shut_down') return deadEnd(msg('Closed'), describeRefusal(refusal));
  const heading = refusal.code === 'not_found' ? msg('Not found') : msg('Not loaded');
  setTitle(heading);
  if (refusal.code === 'not_found')
    return deadEnd(heading, msg('Nothing has that code. Its host may have deleted it.'));
  if (refusal.code === 'link_spent')
    return deadEnd(heading, msg('This host link is cut short, or has been replaced by a new one.'));
  const retry = html`<button class="primary" @click=${() => location.reload()}>${msg('Try again')}</button>`;
  return deadEnd(heading, describeRefusal(refusal), retry);
}
