import { Router } from 'express';
import { LRUCache } from 'lru-cache';
import { readShowcase, stillListed } from '../records/showcase.js';
import type { Services } from '../services.js';

/** However many are watching, the leaderboards are read through only this often. */
const SHOWCASE_CACHE_MS = 10_000;

export function watchRoutes({ database: { db } }: Services): Router {
  const showcases = new LRUCache<'solves', string[]>({
    max: 1,
    ttl: SHOWCASE_CACHE_MS,
    fetchMethod: () => readShowcase(db),
  });
  return Router().get('/watch/solves', async (_, response) => {
    // Someone who leaves the leaderboards is gone at once, whatever is cached.
    response.json({ solveIds: await stillListed(db, await showcases.forceFetch('solves')) });
  });
}
