import escapeHtml from 'escape-html';
import { LRUCache } from 'lru-cache';
import { createHash } from 'node:crypto';
import { carryFiles, linkedFiles } from '../../shared/carried-files.js';
import type { DocumentText } from '../../shared/document-text.js';
import type { Language } from '../../shared/languages.js';
import { parseRoomCode } from '../../shared/protocol/room-code.js';
import type { Route } from '../../shared/routes.js';
import { PageFiles } from './page-files.js';

/** The part of a content security policy that allows the scripts and styles that `html` has inside it. */
function allowInline(html: string): string {
  const hashesOf = (tag: string): string[] =>
    Array.from(
      html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs')),
      ([, text]) => `'sha256-${createHash('sha256').update(text!).digest('base64')}'`,
    );
  return ['script', 'style'].map((tag) => `${tag}-src 'self' ${hashesOf(tag).join(' ')}`).join(';');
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
  /** The browser has none of the site's files, so the document carries all that the page needs. */
  isFirstVisit: boolean;
  /** The browser has a player in its cookie, whatever has become of its storage. */
  isKnown: boolean;
}

/** Every page is the same document, told its words, how far below the root it is and what it needs. */
export class PageDocument {
  private readonly files: PageFiles;
  private readonly texts: Record<Language, DocumentText>;
  /** Made from a document that has nothing of a request in it yet. There is one for each page and language. */
  private readonly policies = new LRUCache<string, string>({
    max: 200,
    memoMethod: (linking) => allowInline(this.carryFiles(linking)),
  });

  constructor(folder: string) {
    this.files = new PageFiles(folder);
    this.texts = JSON.parse(this.files.read('texts.json')) as typeof this.texts;
  }

  /**
   * `policy` is the part of a content security policy that allows the page's files inside its document. It comes with
   * either form, as a service worker may put them there.
   */
  render(request: PageRequest): { html: string; policy: string } {
    const linking = this.linkFiles(request);
    const html = this.fillIn(request.isFirstVisit ? this.carryFiles(linking) : linking, request);
    return { html, policy: this.policies.memo(linking) };
  }

  private linkFiles({ route, language }: PageRequest): string {
    const links = this.files
      .scriptsFor(route.page, language)
      .map((file) => `<link rel="modulepreload" crossorigin href="./${file}" />`);
    // They go before the site's script, which starts the page.
    return this.files.read('index.html').replace('<script type="module"', (tag) => links.join('') + tag);
  }

  private carryFiles(linking: string): string {
    const texts = linkedFiles(linking).map((file) => this.files.read(file));
    return carryFiles(linking, texts);
  }

  private fillIn(html: string, { route, language, root, siteUrl, isKnown }: PageRequest): string {
    const { previews, noScript, tooOld } = this.texts[language];
    const [title, description] = previews[route.page];
    const tags = Object.entries({ title, description, image: `${siteUrl}/preview.png` }).map(
      ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`,
    );
    tags.push(`<meta name="description" content="${escapeHtml(description)}" />`);
    return html
      .replace(
        '<html lang="en">',
        `<html lang="${language}"${socketAttribute(route)}${isKnown ? ' data-known' : ''}>`,
      )
      .replace('<base href="/" />', `<base href="${root}" />`)
      .replace('<title>hanoi-race</title>', () => `<title>${escapeHtml(title)}</title>${tags.join('')}`)
      .replace('<noscript>', (tag) => tag + escapeHtml(noScript))
      .replace('<p class="too-old">', (tag) => tag + escapeHtml(tooOld));
  }
}
