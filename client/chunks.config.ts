import type { Rolldown } from 'vite';

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

const WITHOUT_SOCKET = [
  'home-page',
  'solver-page',
  'me-page',
  'replay-page',
  'match-page',
  'practice/dialogs',
];

/** The module and all that import it, however indirectly, as they start. */
function importersOf(id: string, graph: Graph): string[] {
  const found = new Set([id]);
  for (const one of found) for (const importer of graph.getModuleInfo(one)!.importers) found.add(importer);
  return [...found];
}

/**
 * Every chunk costs a page time, even from a cache. The links that people send lead to practice or to a room, so the
 * small modules that those share with other pages are gathered into a few. `room` has Socket.IO in it.
 */
function chunkOf(id: string, graph: Graph): string | null {
  const importers = importersOf(id, graph);
  const isNeededBy = (...pages: string[]): boolean =>
    importers.some((importer) => pages.some((page) => importer.endsWith(`/${page}.ts`)));
  if (id.includes('/features/practice/')) return null;
  const isForRooms = isNeededBy('room-page');
  if (isNeededBy('practice-page')) return isForRooms ? 'rules' : 'game';
  if (!isForRooms) return null;
  return isNeededBy(...WITHOUT_SOCKET) ? 'parts' : 'room';
}

export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'site', tags: ['$initial'] },
  { name: chunkOf, debugName: 'chunkOf', minShareCount: 2, includeDependenciesRecursively: false },
];
