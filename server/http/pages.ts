import escapeHtml from 'escape-html';
import express, { Router, type Request, type RequestHandler } from 'express';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { parse } from 'node:querystring';
import type { DocumentText } from '../../shared/document-text.js';
import { chooseLanguage, LANGUAGE_COOKIE, type Language } from '../../shared/languages.js';
import { routeOf, type PageName } from '../../shared/routes.js';
import type { Services } from '../services.js';
import { siteOf } from './caller.js';
import { PageFiles } from './page-files.js';

const ENCODINGS = ['br', 'gzip'];

/** Answers with the copy of a script or style sheet that the build compressed, if the browser takes one. */
function preferCompressed(folder: string): RequestHandler {
  const files = new Set(readdirSync(folder));
  return (request, response, next) => {
    const encoding = ENCODINGS.find(
      (name) => request.acceptsEncodings(name) && files.has(`${request.path.slice(1)}.${name}`),
    );
    response.vary('accept-encoding');
    if (encoding) {
      response.type(extname(request.path)).set('content-encoding', encoding);
      request.url = `${request.path}.${encoding}`;
    }
    next();
  };
}

function languageOf(request: Request): Language {
  const chosen = parse(request.headers.cookie ?? '', '; ')[LANGUAGE_COOKIE] ?? [];
  return chooseLanguage([chosen, request.acceptsLanguages()].flat());
}

/** The built client. Every page is the same document, told its words, how far below the root it is and what it will need. */
export function pages(services: Services): Router {
  const file = createRequire(import.meta.url).resolve('#dist/pages/index.html');
  const document = readFileSync(file, 'utf8');
  const folder = dirname(file);
  const assets = join(folder, 'assets');
  const pageFiles = new PageFiles(folder);
  const texts = JSON.parse(readFileSync(join(folder, 'texts.json'), 'utf8')) as Record<
    Language,
    DocumentText
  >;

  function render(request: Request, page: PageName): string {
    const root = '../'.repeat(request.path.split('/').length - 2) || './';
    const language = languageOf(request);
    const { previews, noScript, tooOld } = texts[language];
    const [title, description] = previews[page];
    const tags = Object.entries({
      title,
      description,
      image: `${siteOf(request, services)}/preview.png`,
    }).map(([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`);
    tags.push(`<meta name="description" content="${escapeHtml(description)}" />`);
    const scripts = pageFiles
      .scriptsFor(page, language)
      .map((path) => `<link rel="modulepreload" crossorigin href="./${path}" />`);
    return document
      .replace('<html lang="en">', `<html lang="${language}">`)
      .replace('<base href="/" />', `<base href="${root}" />`)
      .replace(/<title>.*<\/title>/, () => `<title>${escapeHtml(title)}</title>${tags.join('')}`)
      .replace('</head>', `${scripts.join('')}</head>`)
      .replace('<noscript>', (tag) => tag + escapeHtml(noScript))
      .replace('<p class="too-old">', (tag) => tag + escapeHtml(tooOld));
  }

  return Router()
    .use(
      '/assets',
      preferCompressed(assets),
      express.static(assets, { immutable: true, maxAge: '1y', fallthrough: false, redirect: false }),
    )
    .use((request, response, next): void => {
      const { page } = routeOf(request.path.replace(/^\/|\/$/g, ''));
      const isFile = page === 'missing' && /\.\w+$/.test(request.path);
      if (!['GET', 'HEAD'].includes(request.method) || isFile) return next();
      response
        .status(page === 'missing' ? 404 : 200)
        .set('cache-control', 'no-cache')
        .vary('accept-language, cookie')
        .send(render(request, page));
    })
    .use(express.static(folder, { index: false, redirect: false }));
}
