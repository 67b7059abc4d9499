// Storage for a browser that blocks site data, `sessionStorage` and cookies included. It lasts as long as the tab.
import type { MoveStorage } from '../connection/own-moves.js';

interface Kept {
  items: Record<string, string>;
  /** Counts the writes, since every history entry has a copy and the latest must win. */
  version: number;
}

/** The tab's history entries, which only their own site can read. */
function historyStorage(): MoveStorage {
  let kept = navigation
    .entries()
    .map((entry) => (entry.getState() ?? { items: {}, version: 0 }) as Kept)
    .reduce((latest, one) => (one.version > latest.version ? one : latest), { items: {}, version: 0 });
  const save = (): void => navigation.updateCurrentEntry({ state: kept });
  save();
  // Rewriting the address empties the entry.
  navigation.addEventListener('currententrychange', ({ navigationType }) => {
    if (navigationType !== null) save();
  });
  return {
    getItem: (key) => kept.items[key] ?? null,
    setItem: (key, value) => {
      kept = { items: { ...kept.items, [key]: value }, version: kept.version + 1 };
      save();
    },
  };
}

/** The tab's name. Safari and Firefox hide it from other sites, but Chromium would hand it on. */
function nameStorage(): MoveStorage {
  return {
    getItem: (key) => new URLSearchParams(window.name).get(key),
    setItem: (key, value) => {
      const items = new URLSearchParams(window.name);
      items.set(key, value);
      window.name = items.toString();
    },
  };
}

export function tabStorage(): MoveStorage {
  return 'navigation' in window ? historyStorage() : nameStorage();
}
