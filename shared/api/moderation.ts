import * as z from 'zod/mini';
import { PRESET_NAMES } from '../events/presets.js';
import { ADMIN_ROWS } from '../protocol/limits.js';
import { flag, int, named, note, text } from './fields.js';
import type { RouteTable } from './route.js';

const serverStatus = named('ServerStatus', 'One copy of the server.', {
  url: text,
  status: note(
    z.nullable(z.object({ saving: flag, rooms: int, connections: int })),
    'Null if it does not answer.',
  ),
});
export type ServerStatus = z.infer<typeof serverStatus>;

const namedPlayer = named('NamedPlayer', 'A player, as the operator sees them.', {
  id: text,
  name: note(text, 'Made up if they have none on the leaderboards.'),
  barred: flag,
});
export type NamedPlayer = z.infer<typeof namedPlayer>;

const reportedName = z.object({
  name: text,
  reports: note(int, 'How many players have reported it.'),
  reportedAtMs: int,
  players: note(z.array(namedPlayer), 'Those who have it on the leaderboards.'),
});
export type ReportedName = z.infer<typeof reportedName>;

const openRoom = z.object({
  code: text,
  isPublic: note(flag, 'It is a quick room, or has been listed.'),
  racing: flag,
  closed: note(flag, 'By the operator.'),
  people: note(z.array(namedPlayer), 'Under their names in the room, with the host first.'),
});
export type OpenRoom = z.infer<typeof openRoom>;

const openEvent = z.object({
  code: text,
  title: text,
  preset: z.enum(PRESET_NAMES),
  entrants: int,
  closed: note(flag, 'By the operator.'),
});
export type OpenEvent = z.infer<typeof openEvent>;

const overview = z.object({
  reports: note(z.array(reportedName), 'Those still to be dealt with, the most reported first.'),
  rooms: note(z.array(openRoom), 'Closed ones first, then listed ones.'),
  events: z.array(openEvent),
  hiddenNames: z.array(text),
  barred: z.array(namedPlayer),
  found: note(
    z.nullable(z.array(namedPlayer)),
    'The players whom `find` found, on the leaderboards or by a solve.',
  ),
});
export type Overview = z.infer<typeof overview>;

/** As long as the longest name, and without the control characters that no name has and PostgreSQL may refuse. */
const line = text.check(
  z.maxLength(512),
  z.refine((typed) => !/\p{Cc}/u.test(typed), 'Expected no control characters.'),
);
const name = note(line.check(z.minLength(1)), 'Exactly as a leaderboard has it.');

export const MODERATION_ROUTES = {
  'POST /api/reports': {
    about: 'Reports a name on the leaderboards to the operator, and hides it from the caller.',
    access: 'player',
    input: z.object({ name }),
  },
  'POST /api/admin/pass': {
    about:
      'Gives a pass that stands for the admin token, and works while wrong tokens from the same address are refused.',
    access: 'admin',
    answer: z.object({ pass: note(text, 'As secret as the token, and good until that changes.') }),
  },
  'GET /api/admin/servers': {
    about: 'Says how busy each copy of the server is, and whether it can save.',
    access: 'admin',
    answer: z.object({ servers: z.array(serverStatus) }),
  },
  'GET /api/admin/overview': {
    about: `Gives up to ${ADMIN_ROWS} each of the reports, rooms, events, hidden names and barred players.`,
    access: 'admin',
    input: z.object({
      find: note(
        z._default(line, ''),
        'Gives only what has this code or this part of a name, or is behind this link to a room, an event or a solve.',
      ),
    }),
    answer: overview,
  },
  'PUT /api/admin/name': {
    about: 'Hides a name on the leaderboards, or allows it. Either settles its reports.',
    access: 'admin',
    input: z.object({ name, hidden: flag }),
  },
  'PUT /api/admin/closures/:code': {
    about: 'Closes a room or an event to everyone, or opens it again.',
    access: 'admin',
    input: z.object({ closed: flag }),
  },
  'PUT /api/admin/bars/:id': {
    about: 'Bars a player from the leaderboards, listed rooms and quick races, or lets them back.',
    access: 'admin',
    input: z.object({ barred: flag }),
  },
} satisfies RouteTable;
