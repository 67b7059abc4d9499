import escapeHtml from 'escape-html';
import express, { Router, type Request } from 'express';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { routeOf } from '../../shared/routes.js';
import type { Services } from '../services.js';
import { siteOf } from './caller.js';
import { PREVIEWS } from './previews.js';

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
      const { page } = routeOf(request.path.replace(/^\/|\/$/g, ''));
      const isFile = page === 'missing' && /\.\w+$/.test(request.path);
      if (!['GET', 'HEAD'].includes(request.method) || isFile) return next();
      const [title, description] = PREVIEWS[page];
      response
        .status(page === 'missing' ? 404 : 200)
        .set('cache-control', 'no-cache')
        .send(render(request, title, description));
    })
    .use(express.static(folder, { index: false, redirect: false }));
}
