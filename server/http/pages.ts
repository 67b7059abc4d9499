import escapeHtml from 'escape-html';
import express, { Router, type Request } from 'express';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Services } from '../services.js';
import { siteOf } from './caller.js';

/** What a link shows in a chat. It names no room or person, because previews are fetched by strangers. */
const PREVIEWS: [path: RegExp, title: string, description: string][] = [
  [/^\/$/, 'hanoi-race', 'Race friends at the Tower of Hanoi, watch a solve, or practise against the bot.'],
  [/^\/r\/[^/]+$/, 'Join my Tower of Hanoi race', 'Take a seat or watch. No account needed.'],
  [/^\/practice$/, 'Practise the Tower of Hanoi', 'Race the bot at your own pace.'],
  [/^\/solo$/, 'Tower of Hanoi, solo', 'You, the tower and the clock.'],
  [/^\/solver$/, 'The Tower of Hanoi solver', 'Watch any solve, see why it works, and check your own.'],
  [/^\/replay\/[^/]+$/, 'A Tower of Hanoi replay', 'Every board, at the pace it was played.'],
  [/^\/solve\/[^/]+$/, 'Beat my Tower of Hanoi time', 'Race the ghost of this solve, move for move.'],
  [/^\/results\/[^/]+$/, 'Tower of Hanoi results', 'A room’s races, for its host alone.'],
  [/^\/daily$/, 'The daily Tower of Hanoi scramble', 'Six disks, the same for everyone, and one try.'],
  [/^\/leaderboards$/, 'Tower of Hanoi leaderboards', 'The fastest solves, to watch and to race.'],
  [/^\/me$/, 'Your Tower of Hanoi times', 'Your history, bests and averages, for your eyes only.'],
];
const NOT_FOUND = [/^/, 'Page not found', 'There is nothing at this address.'] as const;

/** The built client. Every page is the same document, told how far below the root it is. */
export function pages(services: Services): Router {
  const file = createRequire(import.meta.url).resolve('#dist/pages/index.html');
  const document = readFileSync(file, 'utf8');
  const folder = dirname(file);

  function render(request: Request, title: string, description: string): string {
    const root = '../'.repeat(request.path.split('/').length - 2) || './';
    const site = siteOf(request, services);
    const tags = Object.entries({ title, description, image: `${site}/preview.png` }).map(
      ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`,
    );
    return document
      .replace('<base href="/" />', `<base href="${root}" />`)
      .replace(/<title>.*<\/title>/, () => `<title>${title}</title>${tags.join('')}`);
  }

  return Router()
    .use(
      '/assets',
      express.static(join(folder, 'assets'), {
        immutable: true,
        maxAge: '1y',
        fallthrough: false,
        redirect: false,
      }),
    )
    .use((request, response, next): void => {
      const path = request.path.replace(/(.)\/$/, '$1');
      const preview = PREVIEWS.find(([pattern]) => pattern.test(path));
      if (!['GET', 'HEAD'].includes(request.method) || (!preview && /\.\w+$/.test(path))) return next();
      const [, title, description] = preview ?? NOT_FOUND;
      response
        .status(preview ? 200 : 404)
        .set('cache-control', 'no-cache')
        .send(render(request, title, description));
    })
    .use(express.static(folder, { index: false, redirect: false }));
}
