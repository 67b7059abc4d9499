import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { makeCountOf, makeDuration } from '../../../shared/notation/quantity.js';
import { DAILY_DISKS } from '../../../shared/protocol/limits.js';
import { REFUSALS } from '../../../shared/protocol/refusals.js';
import type { Attempt, Daily } from '../../../shared/records/answers.js';
import { DAY_MS, makeDay, parseDay } from '../../../shared/records/day.js';
import { UNRANKED } from '../../../shared/records/unranked.js';
import { action } from '../../ui/action.js';
import { queryValue, setTitle } from '../../app/address.js';
import { callApi, goToRoom } from '../../app/api.js';
import { LightElement } from '../../ui/light-element.js';
import { loadedPage } from '../records/loaded.js';
import { formatDay, timeOrDash } from '../records/wording.js';
import '../leaderboards/leaderboard-card.js';

function result({ timeMs, moves, fewestMoves, unranked, raceId }: Attempt): TemplateResult {
  return html`<strong>${timeOrDash(timeMs)}</strong>
    <p>
      ${makeCountOf(moves, 'move')}, and the minimum is ${fewestMoves}.
      ${unranked ? `Not ranked. ${UNRANKED[unranked]}` : nothing}
    </p>
    <a class="button" href="replay/${raceId}">Review and replay</a>`;
}

function yourTry({ tried, code, attempt }: Daily): TemplateResult {
  if (attempt) return result(attempt);
  if (code)
    return html`<p>Your try is under way.</p>
      <a class="button primary" href="r/${code}">Back to your try</a>`;
  if (tried) return html`<p>${REFUSALS.try_used}</p>`;
  return html`<h2>${DAILY_DISKS} disks, the same for everyone, one try</h2>
    <p>You see the scramble during the countdown. Starting uses up today’s try, even if you leave.</p>
    <button class="primary" @click=${action(() => goToRoom('daily'))}>Start my try</button>`;
}

/** `/daily`, or `/daily?day=2027-01-31` for an earlier day's leaderboard. */
@customElement('daily-page')
export default class DailyPage extends LightElement {
  private readonly daily = new Task(this, { args: () => [], task: () => callApi<Daily>('daily') });

  override render(): TemplateResult {
    setTitle('Daily scramble');
    return loadedPage(this.daily, (daily) => {
      const dayMs = Math.min(parseDay(queryValue('day') ?? '') ?? Infinity, parseDay(daily.day)!);
      const day = makeDay(dayMs);
      const isToday = day === daily.day;
      return html`<div class="page records narrow">
        <div class="row spread">
          <div>
            <h1>Daily scramble</h1>
            <p>${formatDay(day)}</p>
          </div>
          <div class="row">
            <a class="button small" href="daily?day=${makeDay(dayMs - DAY_MS)}">Day before</a>
            ${isToday ? nothing : html`<a class="button small" href="daily?day=${makeDay(dayMs + DAY_MS)}">Day after</a> <a class="button small" href="daily">Today</a>`}
          </div>
        </div>
        ${
          isToday
            ? html`<section class="try card stack" aria-label="Your try">
                ${yourTry(daily)}
                <p class="note">
                  The next scramble comes in ${makeDuration(daily.nextInMs / 1000)}, at midnight UTC.
                </p>
              </section>`
            : nothing
        }
        <leaderboard-card class="stack" .name=${day}></leaderboard-card>
      </div>`;
    });
  }
}
