import { Router } from 'express';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { Services } from '../services.js';

export function raceRoutes({ database: { db } }: Services): Router {
  return Router().get('/races/:id', async (request, response) => {
    const { id } = request.params;
    const solves = /^[\w-]+$/.test(id)
      ? await db.selectFrom('solves').selectAll().where('race_id', '=', id).orderBy('seat').execute()
      : [];
    if (solves.length === 0) throw new Refusal('not_found');
    const seats = solves.map(({ name, bot, moves, time_ms, place }) => ({
      name,
      bot: bot === 1,
      moves,
      timeMs: time_ms,
      place,
    }));
    response.json({ id, seats });
  });
}
