import escapeHtml from 'escape-html';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DocumentText } from '../../shared/document-text.js';
import type { Language } from '../../shared/languages.js';
import { parseRoomCode } from '../../shared/protocol/room-code.js';
import type { Route } from '../../shared/routes.js';
import { PageFiles } from './page-files.js';

/** The part of a content security policy that allows the `tag` elements that `html` has inside it. */
function allowInline(tag: 'script' | 'style', html: string): string {
  const hashes = Array.from(
    html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 'gs')),
    ([, text]) => `'sha256-${createHash('sha256').update(text!).digest('base64')}'`,
  );
  return [`${tag}-src 'self'`, ...hashes].join(' ');
}

/** Where the page's own script would connect to, if anywhere. */
function socketAttribute({ page, values }: Route): string {
  const room = page === 'room' && parseRoomCode(values.code!);
  return room ? ` data-socket="socket.io/?room=${room}&amp;EIO=4&amp;transport=websocket"` : '';
}

export interface PageRequest {
  route: Route;
  language: Language;
  /** The way from the page's address up to the site's. */
  root: string;
  siteUrl: string;
  /** The browser has none of the site's files, so the document carries those that every page needs. */
  isFirstVisit: boolean;
}

/** Every page is the same document, told its words, how far below the root it is and what it will need. */
export class PageDocument {
  /** The part of a content security policy that allows what the document carries. */
  readonly policy: string;
  private readonly html: string;
  private readonly firstVisitHtml: string;
  private readonly texts: Record<Language, DocumentText>;
  private readonly files: PageFiles;

  constructor(folder: string) {
    const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
    this.html = read('index.html');
    this.firstVisitHtml = read('first-visit.html');
    this.policy = `${allowInline('script', this.firstVisitHtml)};${allowInline('style', this.firstVisitHtml)}`;
    this.texts = JSON.parse(read('texts.json')) as typeof this.texts;
    this.files = new PageFiles(folder);
  }

  render({ route, language, root, siteUrl, isFirstVisit }: PageRequest): string {
    const { previews, noScript, tooOld } = this.texts[language];
    const [title, description] = previews[route.page];
    const tags = Object.entries({ title, description, image: `${siteUrl}/preview.png` }).map(
      ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`,
    );
    tags.push(`<meta name="description" content="${escapeHtml(description)}" />`);
    const scripts = this.files
      .scriptsFor(route.page, language)
      .map((path) => `<link rel="modulepreload" crossorigin href="./${path}" />`);
    return (isFirstVisit ? this.firstVisitHtml : this.html)
      .replace('<html lang="en">', `<html lang="${language}"${socketAttribute(route)}>`)
      .replace('<base href="/" />', `<base href="${root}" />`)
      .replace(
        '<title>hanoi-race</title>',
        () => `<title>${escapeHtml(title)}</title>${[...scripts, ...tags].join('')}`,
      )
      .replace('<noscript>', (tag) => tag + escapeHtml(noScript))
      .replace('<p class="too-old">', (tag) => tag + escapeHtml(tooOld));
  }
}
