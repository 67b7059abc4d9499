import { Router, type Request, type Response } from 'express';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { MatchResults } from '../../shared/records/answers.js';
import { readMatch, readMatchRoom } from '../records/matches.js';
import type { Services } from '../services.js';
import { viewerOf } from './caller.js';
import { roomResultsCsv, sendDownload } from './downloads.js';
import { lookUp } from './lookup.js';
import { sheetFor } from './sheet.js';
import { withWholeResults } from './whole-results.js';

/** A match's results, for anyone with its link. */
export function matchRoutes(services: Services): Router {
  const { database, rooms } = services;
  const { db } = database;

  async function withMatch(
    request: Request<{ id: string }>,
    response: Response,
    send: (match: MatchResults) => unknown,
  ): Promise<void> {
    const { id } = request.params;
    // Until its first round is saved, nothing in the database leads to its room.
    if (rooms.isBehindWithResults(({ state }) => state.match?.id === id)) throw new Refusal('not_saved');
    const room = await lookUp(id, () => readMatchRoom(db, id));
    const answer = async (): Promise<void> => {
      await send(await lookUp(id, () => readMatch(db, id, viewerOf(request))));
    };
    const { code } = room;
    await (code === null
      ? answer()
      : withWholeResults(services, [request, response], { ...room, code }, answer));
  }

  return Router()
    .get('/matches/:id', (request, response) => withMatch(request, response, (match) => response.json(match)))
    .get('/matches/:id/results.csv', (request, response) =>
      withMatch(request, response, ({ results }) =>
        sendDownload(response, 'hanoi-race-match.csv', roomResultsCsv(results, sheetFor(request, services))),
      ),
    );
}
