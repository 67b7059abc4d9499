// The lists of the operator's page. Their rows are keyed, so that a button is never handed to another name.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type {
  NamedPlayer,
  OpenEvent,
  OpenRoom,
  Overview,
  ReportedName,
  ServerStatus,
} from '../../../shared/api/moderation.js';
import { action } from '../../ui/action.js';
import { formatInstant } from '../records/wording.js';

export interface Decisions {
  hide(name: string, hidden: boolean): Promise<void>;
  close(code: string, closed: boolean): Promise<void>;
  bar(id: string, barred: boolean): Promise<void>;
}

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

function button(verb: string, target: string, work: () => Promise<void>): TemplateResult {
  return html`<button class="small" aria-label="${verb} ${target}" @click=${action(work)}>${verb}</button>`;
}

function line(title: unknown, facts: (string | false)[], buttons: unknown = nothing): TemplateResult {
  return html`<div class="line">
    <p>
      <b><bdi>${title}</bdi></b> <small class="muted">${facts.filter(Boolean).join(' · ')}</small>
    </p>
    ${buttons}
  </div>`;
}

function card<Item>(
  title: string,
  items: Item[],
  keyOf: (item: Item) => string,
  show: (item: Item) => TemplateResult,
): TemplateResult {
  return html`<section class="card">
    <h2>${title}</h2>
    ${
      items.length === 0
        ? html`<p class="muted">None.</p>`
        : html`<ul>
            ${repeat(items, keyOf, (item) => html`<li>${show(item)}</li>`)}
          </ul>`
    }
  </section>`;
}

function serverLine({ url, status }: ServerStatus): TemplateResult {
  if (!status) return line(html`<span class="error">No answer</span>`, [url]);
  const { saving, rooms, connections } = status;
  const title = saving ? 'Saving works' : html`<span class="error">Cannot save</span>`;
  return line(title, [count(rooms, 'room'), count(connections, 'connection'), url]);
}

export function serverList(servers: ServerStatus[]): TemplateResult {
  return card('Now', servers, ({ url }) => url, serverLine);
}

function barButton({ id, name, barred }: NamedPlayer, decide: Decisions): TemplateResult {
  return button(barred ? 'Let back' : 'Bar', name, () => decide.bar(id, !barred));
}

function playerLine(player: NamedPlayer, decide: Decisions, more?: TemplateResult): TemplateResult {
  const { id, name, barred } = player;
  return line(name, [id.slice(0, 6), barred && 'barred'], html`${more}${barButton(player, decide)}`);
}

function players(people: NamedPlayer[], decide: Decisions): TemplateResult | typeof nothing {
  if (people.length === 0) return nothing;
  return html`<details>
    <summary>${count(people.length, 'player')}</summary>
    ${repeat(
      people,
      ({ id }) => id,
      (player) => playerLine(player, decide),
    )}
  </details>`;
}

function reportLine(report: ReportedName, decide: Decisions): TemplateResult {
  const { name, reports, reportedAtMs } = report;
  // Only those who share a name need telling apart.
  const [alone, sharing] = report.players.length === 1 ? [report.players, []] : [[], report.players];
  const buttons = [
    button('Hide', name, () => decide.hide(name, true)),
    button('Allow', name, () => decide.hide(name, false)),
    repeat(
      alone,
      ({ id }) => id,
      (player) => barButton(player, decide),
    ),
  ];
  return html`${line(name, [count(reports, 'report'), formatInstant(reportedAtMs)], buttons)}${players(sharing, decide)}`;
}

function closeButton({ code, closed }: OpenRoom | OpenEvent, decide: Decisions): TemplateResult {
  return button(closed ? 'Reopen' : 'Close', code, () => decide.close(code, !closed));
}

function roomLine(room: OpenRoom, decide: Decisions): TemplateResult {
  const { code, isPublic, racing, closed, people } = room;
  const facts = [isPublic ? 'public' : 'by link', closed ? 'closed' : racing && 'racing'];
  return html`${line(code, facts, closeButton(room, decide))}${players(people, decide)}`;
}

function eventLine(event: OpenEvent, decide: Decisions): TemplateResult {
  const { code, title, preset, entrants, closed } = event;
  return line(
    title,
    [code, preset, count(entrants, 'player'), closed && 'closed'],
    closeButton(event, decide),
  );
}

export function lists(overview: Overview, decide: Decisions): TemplateResult {
  const { found, reports, rooms, events, hiddenNames, barred } = overview;
  const foundLine = (player: NamedPlayer): TemplateResult =>
    playerLine(
      player,
      decide,
      hiddenNames.includes(player.name)
        ? undefined
        : button('Hide', player.name, () => decide.hide(player.name, true)),
    );
  const hiddenLine = (name: string): TemplateResult =>
    line(
      name,
      [],
      button('Allow', name, () => decide.hide(name, false)),
    );
  if (found && [found, reports, rooms, events, hiddenNames].every(({ length }) => length === 0))
    return html`<p class="muted">No room, event or name on the leaderboards was found.</p>`;
  // While searching, "None" would say that there are none at all.
  const list: typeof card = (title, items, keyOf, show) =>
    found && items.length === 0 ? html`` : card(title, items, keyOf, show);
  return html`<div class="lists">
    ${found ? list('Players found', found, ({ id }) => id, foundLine) : nothing}
    ${list(
      'Reported names',
      reports,
      ({ name }) => name,
      (report) => reportLine(report, decide),
    )}
    ${list(
      'Rooms',
      rooms,
      ({ code }) => code,
      (room) => roomLine(room, decide),
    )}
    ${list(
      'Events',
      events,
      ({ code }) => code,
      (event) => eventLine(event, decide),
    )}
    ${list('Hidden names', hiddenNames, (name) => name, hiddenLine)}
    ${list(
      'Barred from public places',
      barred,
      ({ id }) => id,
      (player) => playerLine(player, decide),
    )}
  </div>`;
}
