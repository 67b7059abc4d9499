import type { MODERATION_ROUTES } from '../../shared/api/moderation.js';
import { PLAYER_ID_LENGTH } from '../../shared/protocol/messages.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import { parseRoomCode } from '../../shared/protocol/room-code.js';
import type { Handlers } from '../handlers.js';
import type { Services } from '../services.js';
import { setBarred, setClosed, setHidden } from './decisions.js';
import { readOverview } from './overview.js';
import { reportName } from './reports.js';

const PLAYER_ID = new RegExp(`^[\\w-]{${PLAYER_ID_LENGTH}}$`);

export function moderationRoutes({
  database,
  copies,
  adminPass,
  log,
}: Services): Handlers<typeof MODERATION_ROUTES> {
  // As a warning, so that a quiet log has it too.
  const record = (action: string, target: object): void => log.warn(target, `the operator ${action}`);
  return {
    'POST /api/reports': async ({ caller, input }) => {
      caller.chargeReport();
      await reportName(database, await caller.chargePlayer(), input.name);
    },
    'POST /api/admin/pass': () => ({ pass: adminPass! }),
    'GET /api/admin/servers': async () => ({ servers: await copies.statuses() }),
    'GET /api/admin/overview': ({ input }) => readOverview(database, input.find),
    'PUT /api/admin/name': async ({ input: { name, hidden } }) => {
      await setHidden(database, name, hidden);
      record(hidden ? 'hid a name' : 'allowed a name', { listedAs: name });
    },
    'PUT /api/admin/closures/:code': async ({ code: typed, input: { closed } }) => {
      const code = parseRoomCode(typed);
      if (code === null) throw new Refusal('unknown_room');
      await setClosed(database, code, closed);
      record(closed ? 'closed a room or an event' : 'reopened a room or an event', { code });
      await copies.spreadRestrictions();
    },
    'PUT /api/admin/bars/:id': async ({ id, input: { barred } }) => {
      if (!PLAYER_ID.test(id)) throw new Refusal('not_found');
      await setBarred(database, id, barred);
      record(barred ? 'barred a player' : 'let a player back', { playerId: id });
      await copies.spreadRestrictions();
    },
  };
}
