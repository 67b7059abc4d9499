import escapeHtml from 'escape-html';
import { createHash } from 'node:crypto';
import type { DocumentText } from '../../shared/document-text.js';
import type { Language } from '../../shared/languages.js';
import { parseRoomCode } from '../../shared/protocol/room-code.js';
import type { Route } from '../../shared/routes.js';
import { PageFiles } from './page-files.js';

const SITE_LINKS = /<script type="module".*?<\/script>|<link rel="stylesheet".*?>/g;

/** The part of a content security policy that allows the `tag` elements that `html` has inside it. */
function allowInline(tag: 'script' | 'style', html: string): string {
  const hashes = Array.from(
    html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs')),
    ([, text]) => `'sha256-${createHash('sha256').update(text!).digest('base64')}'`,
  );
  return [`${tag}-src 'self'`, ...hashes].join(' ');
}

function insertBefore(html: string, tag: string, elements: string[]): string {
  return html.replace(tag, () => elements.join('') + tag);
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
}

/** Every page is the same document, told its words, how far below the root it is and what it needs. */
export class PageDocument {
  private readonly files: PageFiles;
  private readonly texts: Record<Language, DocumentText>;

  constructor(folder: string) {
    this.files = new PageFiles(folder);
    this.texts = JSON.parse(this.files.read('texts.json')) as typeof this.texts;
  }

  /** `policy` is the part of a content security policy that allows what the document carries. */
  render(request: PageRequest): { html: string; policy: string } {
    const scripts = this.files.scriptsFor(request.route.page, request.language);
    const blank = request.isFirstVisit ? this.carry(scripts) : this.link(scripts);
    // Before anything from the request is in it.
    const policy = `${allowInline('script', blank)};${allowInline('style', blank)}`;
    return { html: this.fillIn(blank, request), policy };
  }

  private link(scripts: string[]): string {
    const links = scripts.map((file) => `<link rel="modulepreload" crossorigin href="./${file}" />`);
    return insertBefore(this.files.read('index.html'), '</head>', links);
  }

  /** The site's script comes last, as it starts the page. */
  private carry(scripts: string[]): string {
    const { files } = this;
    const styles = `<style>${files.read(files.site.styles)}</style>`;
    const html = insertBefore(files.read('index.html').replace(SITE_LINKS, ''), '</head>', [styles]);
    const carried = [...scripts, files.site.script].map((file) => `<script>${files.read(file)}</script>`);
    return insertBefore(html, '</body>', carried);
  }

  private fillIn(html: string, { route, language, root, siteUrl }: PageRequest): string {
    const { previews, noScript, tooOld } = this.texts[language];
    const [title, description] = previews[route.page];
    const tags = Object.entries({ title, description, image: `${siteUrl}/preview.png` }).map(
      ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`,
    );
    tags.push(`<meta name="description" content="${escapeHtml(description)}" />`);
    return html
      .replace('<html lang="en">', `<html lang="${language}"${socketAttribute(route)}>`)
      .replace('<base href="/" />', `<base href="${root}" />`)
      .replace('<title>hanoi-race</title>', () => `<title>${escapeHtml(title)}</title>${tags.join('')}`)
      .replace('<noscript>', (tag) => tag + escapeHtml(noScript))
      .replace('<p class="too-old">', (tag) => tag + escapeHtml(tooOld));
  }
}
