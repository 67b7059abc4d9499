// A page starts sooner when its document has the scripts and styles inside it. The server does this for a first
// visit, and the service worker for the pages that it keeps.

const LINK = /<(?:script|link) [^>]*"\.\/(assets\/[^"]+)"[^>]*>(?:<\/script>)?/g;

/** The scripts and style sheets that a document links to. */
export function linkedFiles(html: string): string[] {
  return Array.from(html.matchAll(LINK), ([, file]) => file!);
}

/** `texts` are those of `linkedFiles(html)`. The scripts go last and keep their order. */
export function carryFiles(html: string, texts: string[]): string {
  let [index, scripts] = [0, ''];
  const styled = html.replace(LINK, (_, file: string) => {
    const text = texts[index++]!;
    if (file.endsWith('.css')) return `<style>${text}</style>`;
    scripts += `<script>${text}</script>`;
    return '';
  });
  return styled.replace('</body>', (end) => scripts + end);
}
