import type { MISTAKE_ROUTES } from '../../shared/api/mistakes.js';
import type { Handlers } from '../handlers.js';
import type { Services } from '../services.js';
import { readDueMistakes } from './due.js';
import { readTypicalSolve } from './typical-solve.js';

export function mistakeRoutes(services: Services): Handlers<typeof MISTAKE_ROUTES> {
  return {
    'GET /api/me/mistakes': ({ playerId }) => readDueMistakes(services, playerId),
    'GET /api/me/typical-solve': async ({ playerId }) => ({
      solve: await readTypicalSolve(services, playerId),
    }),
  };
}
