import type { IDENTITY_ROUTES } from '../../shared/api/identity.js';
import type { PLAYER_ROUTES } from '../../shared/api/players.js';
import type { PROGRESS_ROUTES } from '../../shared/api/progress.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { Handlers } from '../handlers.js';
import { identify } from '../identity.js';
import { sheetFor } from '../records/sheet.js';
import type { Services } from '../services.js';
import { identityOf, readCookie, writeCookie } from './cookie.js';
import { makeDeviceLink, spendDeviceLink } from './device-links.js';
import { erasePlayer } from './erasure.js';
import { exportCsv, exportJson } from './exports.js';
import { absorbLateResults, mergePlayers } from './merge.js';
import { ownerOf } from './merged-players.js';
import * as own from './own-records.js';
import { addProgress, readKeptProgress } from './progress.js';
import { endRecoveryLinks, openRecoveryLink, showRecoveryLink } from './recovery-links.js';

/** No route names a player: the token is the only way in. */
export function playerRoutes(services: Services): Handlers<typeof PLAYER_ROUTES> {
  const { db } = services.database;
  return {
    'GET /api/me': ({ playerId }) => own.readProfile(db, playerId),
    'DELETE /api/me': ({ playerId }) => erasePlayer(services, playerId),
    'GET /api/me/history': ({ playerId, input }) => own.readHistoryPage(db, playerId, input.before),
    'GET /api/me/races/:id': async ({ playerId, id }) => {
      await absorbLateResults(services, playerId);
      return own.readOwnResult(db, playerId, id);
    },
    'GET /api/me/pace': async ({ playerId, input }) => ({
      pace: await own.readMatchingPace(db, playerId, input.disks),
    }),
    'GET /api/me/export.json': ({ playerId }) => exportJson(services, playerId),
    'GET /api/me/export.csv': ({ playerId, caller, input }) =>
      exportCsv(services, playerId, sheetFor(caller, input)),
    'PUT /api/me/listing': async ({ caller, input }) =>
      own.joinLeaderboards(db, await caller.chargePlayer(), caller.named(input).name),
    'DELETE /api/me/listing': ({ playerId }) => own.leaveLeaderboards(db, playerId),
  };
}

export function progressRoutes({ database }: Services): Handlers<typeof PROGRESS_ROUTES> {
  return {
    'GET /api/me/progress': ({ playerId }) => readKeptProgress(database.db, playerId),
    'POST /api/me/progress': ({ playerId, input }) => addProgress(database, playerId, input),
  };
}

/** The ways in which a token gets to a browser that lacks it: a link, a merge and a cookie. */
export function identityRoutes(services: Services): Handlers<typeof IDENTITY_ROUTES> {
  const { database } = services;
  const { db } = database;
  return {
    'POST /api/me/device-link': async ({ caller, input }) => ({
      secret: await makeDeviceLink(database, await caller.chargePlayer(), identityOf(caller, input)),
    }),
    'POST /api/device-link': ({ input }) => spendDeviceLink(database, input.secret),
    'PUT /api/me/recovery-link': async ({ caller, input }) => {
      await caller.chargePlayer();
      return { secret: await showRecoveryLink(db, identityOf(caller, input)) };
    },
    'DELETE /api/me/recovery-link': ({ playerId }) => endRecoveryLinks(db, playerId),
    'POST /api/recovery-link': ({ input }) => openRecoveryLink(db, input.secret),
    'GET /api/me/merge': async ({ playerId }) => ({ hasHistory: await own.hasHistory(db, playerId) }),
    'POST /api/me/merge': async ({ caller, input: { into, ...arrival } }) => {
      caller.chargeRows(3);
      const other = into && { token: into.token, name: identify(into.token, into).name };
      return mergePlayers(services, identityOf(caller, arrival), other);
    },
    'PUT /api/identity/cookie': async ({ playerId, caller, input }) => {
      writeCookie(caller, identityOf(caller, input));
      // The cookie must be renewed even while the database is away.
      if ((await ownerOf(db, playerId).catch(() => playerId)) !== playerId) throw new Refusal('merged');
    },
    'POST /api/identity/restore': ({ caller, input }) =>
      writeCookie(caller, readCookie(caller) ?? identityOf(caller, input)),
  };
}
