import type { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import type { PlainRefusal } from '../../../shared/protocol/refusals.js';
import { setTitle } from '../../app/address.js';
import { deadEnd } from '../../ui/dead-end.js';
import './records.css';

/** A page that stands on one answer from the server. It stays up while that is fetched again. */
export function loadedPage<Answer>(
  task: Task<readonly unknown[], Answer>,
  page: (answer: Answer) => TemplateResult,
): TemplateResult {
  if (task.error) return refusedPage(task.error as PlainRefusal);
  return task.value === undefined ? html`<h1 class="loading muted">Loading…</h1>` : page(task.value);
}

function refusedPage({ code, message }: PlainRefusal): TemplateResult {
  if (code === 'try_first') {
    return deadEnd('No peeking', message, html`<a class="button primary" href="daily">Today’s scramble</a>`);
  }
  const heading = code === 'not_found' ? 'Not found' : 'Not loaded';
  const retry = html`<button class="primary" @click=${() => location.reload()}>Try again</button>`;
  setTitle(heading);
  return code === 'not_found'
    ? deadEnd(heading, 'There is no record at this address. It may have been deleted.')
    : deadEnd(heading, message, retry);
}
