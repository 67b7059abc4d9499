/** The home page's address, sub-path included. */
export const SITE_URL = document.baseURI;

// The server writes a relative base, which must not follow the address when a page rewrites that.
document.querySelector('base')!.href = SITE_URL;

/** This page's path below the site's root: `r/CODE`. */
export function pagePath(): string {
  return location.pathname.slice(new URL(SITE_URL).pathname.length).replace(/\/$/, '');
}

export function queryValue(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

/** Keeps the view in the address, so that it can be shared, without adding a step to the history. */
export function replaceQuery(values: Record<string, string>): void {
  const url = new URL(location.href);
  url.search = new URLSearchParams(values).toString();
  history.replaceState(history.state, '', url);
}

/** What a page needs again after a reload. It belongs to one tab, and stays out of shared links. */
interface TabMemory {
  reloadedAtMs?: number;
  /** The choice that was made on a projector. */
  hidesBoards?: boolean;
  /** This step in the history was a try in an event. */
  wasTry?: boolean;
}

export function recall(): TabMemory {
  return (history.state ?? {}) as TabMemory;
}

export function rememberInTab(change: TabMemory): void {
  history.replaceState({ ...recall(), ...change }, '');
}

export function setTitle(title: string): void {
  const full = `${title} · hanoi-race`;
  if (document.title !== full) document.title = full;
}
