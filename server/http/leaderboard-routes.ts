import { Router } from 'express';
import * as z from 'zod/mini';
import { Refusal } from '../../shared/protocol/refusals.js';
import { parsePayload } from '../../shared/protocol/schemas.js';
import type { Daily, Leaderboard } from '../../shared/records/answers.js';
import { rankedDiskCounts, type Category } from '../../shared/records/category.js';
import { DAY_MS, parseDay } from '../../shared/records/day.js';
import { RULES_NAMES } from '../../shared/rules/rule-sets.js';
import type { Services } from '../services.js';
import { readToday } from '../store/dailies.js';
import { findAttempt } from '../records/history.js';
import { readLeaderboard } from '../records/leaderboards.js';
import { grantRoom, namedPlayerOf, playerOf, viewerOf } from './caller.js';

const rulesSchema = z.object({ rules: z._default(z.enum(RULES_NAMES), 'classic') });

/** The leaderboards, and the daily puzzle that has one for each day. */
export function leaderboardRoutes(services: Services): Router {
  const { database, dailies, rooms } = services;
  const { db } = database;

  /** A leaderboard goes by its rules and disk count, or by its day. */
  async function categoryOf(name: string, query: unknown): Promise<Category> {
    const { rules } = parsePayload(rulesSchema, query);
    const disks = rankedDiskCounts(rules).find((count) => String(count) === name);
    if (disks !== undefined) return { rules, puzzle: 'tower', disks, blindfold: false, day: null };
    if (parseDay(name) === null) throw new Refusal('not_found');
    return { ...(await dailies.choiceOf(name)), day: name };
  }

  return Router()
    .get('/leaderboards/:name', async (request, response) => {
      const category = await categoryOf(request.params.name, request.query);
      const viewerId = viewerOf(request);
      const entries = await readLeaderboard(db, category, viewerId);
      if (await dailies.isSecret(category.day, viewerId)) for (const entry of entries) entry.solveId = null;
      response.json({ ...category, entries } satisfies Leaderboard);
    })
    .get('/daily', async (request, response) => {
      const playerId = await playerOf(request, services);
      const { day, nowMs } = await readToday(database);
      const own = await dailies.tryOf(day, playerId);
      response.json({
        ...(await dailies.choiceOf(day)),
        day,
        nextInMs: DAY_MS - (nowMs % DAY_MS),
        tried: own !== null,
        code: own?.room?.state.code ?? null,
        attempt: own && (await findAttempt(db, playerId, 'room_id', own.roomId)),
      } satisfies Daily);
    })
    .post('/daily', async (request, response) => {
      const maker = namedPlayerOf(request);
      const { day } = await readToday(database);
      const own = await dailies.tryOf(day, maker.id);
      if (own?.room === null) throw new Refusal('try_used');
      const create = async (): Promise<string> => {
        const { start, goal, ...settings } = await dailies.puzzleOf(day, (count) =>
          rooms.services.random.pick(count),
        );
        const challenge = { rules: settings.rules, start, goal, day };
        const fresh = rooms.draft({ mode: 'daily', challenge, settings, maker });
        return dailies.takeTry(day, maker.id, fresh);
      };
      response.json(own ? { code: own.room.state.code } : await grantRoom(request, services, create));
    });
}
