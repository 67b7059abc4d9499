import { Router } from 'express';
import * as z from 'zod/mini';
import { Refusal } from '../../shared/protocol/refusals.js';
import { parsePayload } from '../../shared/protocol/schemas.js';
import type { Leaderboard } from '../../shared/records/answers.js';
import { rankedDiskCounts, type Category } from '../../shared/records/category.js';
import { parseDay } from '../../shared/records/day.js';
import { RULES_NAMES } from '../../shared/rules/rule-sets.js';
import type { Services } from '../services.js';
import { readLeaderboard } from '../records/leaderboards.js';
import { viewerOf } from './caller.js';

const rulesSchema = z.object({ rules: z._default(z.enum(RULES_NAMES), 'classic') });

/** The leaderboards, and the daily puzzle that has one for each day. */
export function leaderboardRoutes(services: Services): Router {
  const { database, dailies } = services;
  const { db } = database;

  /** A leaderboard goes by its rules and disk count, or by its day. */
  async function categoryOf(name: string, query: unknown): Promise<Category> {
    const { rules } = parsePayload(rulesSchema, query);
    const disks = rankedDiskCounts(rules).find((count) => String(count) === name);
    if (disks !== undefined) return { rules, puzzle: 'tower', disks, blindfold: false, day: null };
    if (parseDay(name) === null) throw new Refusal('not_found');
    return { ...(await dailies.choiceOf(name)), day: name };
  }

  return Router().get('/leaderboards/:name', async (request, response) => {
    const category = await categoryOf(request.params.name, request.query);
    const viewerId = viewerOf(request);
    const entries = await readLeaderboard(db, category, viewerId);
    if (await dailies.isSecret(category.day, viewerId)) for (const entry of entries) entry.solveId = null;
    response.json({ ...category, entries } satisfies Leaderboard);
  });
}
