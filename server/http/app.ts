import compression from 'compression';
import express, {
  type Express,
  type NextFunction,
  type Request,
  type RequestHandler,
  type Response,
} from 'express';
import { Refusal } from '../../shared/protocol/refusals.js';
import { dailyRoutes } from '../daily/routes.js';
import { entrantRoutes, hostRoutes } from '../events/routes.js';
import { checkHeaders } from '../guards/headers.js';
import { inOrder } from '../guards/pipelining.js';
import { refusalFor } from '../guards/refusals.js';
import { leaderboardRoutes } from '../leaderboards/routes.js';
import { lobbyRoutes } from '../lobby/routes.js';
import { mistakeRoutes } from '../mistakes/routes.js';
import { moderationRoutes } from '../moderation/routes.js';
import { identityRoutes, playerRoutes, progressRoutes } from '../players/routes.js';
import { practiceRoutes } from '../practice/routes.js';
import { replayRoutes } from '../replays/routes.js';
import { resultRoutes } from '../results/routes.js';
import { storyRoutes } from '../story/routes.js';
import type { Services } from '../services.js';
import { operationRoutes } from './operation-routes.js';
import { readPageFiles, sendPageFiles } from './page-files.js';
import { pages } from './pages.js';
import { peerRoutes } from './peer-routes.js';
import { makeRoutes } from './routes.js';
import { documentHeaders, resourceHeaders } from './security-headers.js';

/** Most of a crowd's requests. They are no documents, so they go out before the headers and routes that those need. */
const SCRIPT_OR_STYLE = /^\/assets\/[\w-]+\.(js|css)$/;

export function createApp(services: Services): Express {
  const { api, root } = makeRoutes(services, {
    ...lobbyRoutes(services),
    ...replayRoutes(services),
    ...resultRoutes(services),
    ...practiceRoutes(services),
    ...mistakeRoutes(services),
    ...leaderboardRoutes(services),
    ...dailyRoutes(services),
    ...playerRoutes(services),
    ...progressRoutes(services),
    ...storyRoutes(services),
    ...identityRoutes(services),
    ...entrantRoutes(services),
    ...hostRoutes(services),
    ...moderationRoutes(services),
    ...operationRoutes(services),
  });
  const guardApi: RequestHandler = (request, response, next) => {
    services.callers.checkOrigin(request);
    response.set('cache-control', 'no-store');
    next();
  };
  const files = readPageFiles();
  const sendFile = sendPageFiles(files);

  return express()
    .disable('x-powered-by')
    .use((_, response, next) => inOrder(response, next))
    .use(resourceHeaders)
    .use((request, response, next) => {
      checkHeaders(request);
      if (request.method === 'GET' && SCRIPT_OR_STYLE.test(request.url)) sendFile(request, response, next);
      else next();
    })
    .use(documentHeaders)
    .use('/api', compression(), guardApi, api, notFound)
    .use(root, pages(services, files), peerRoutes(services), notFound)
    .use((error: unknown, _: Request, response: Response, next: NextFunction): void => {
      if (response.headersSent) return next(error);
      const { status, headers, refusal } = refusalFor(error, services);
      response.status(status).set(headers).json(refusal);
    });
}

function notFound(): never {
  throw new Refusal('not_found');
}
