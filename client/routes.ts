interface Route {
  /** Matched against the path below the site's root. Each named group becomes a property of the page. */
  path: RegExp;
  load: () => Promise<{ default: new () => HTMLElement }>;
}

/** Links are plain links and every page is a page load, so back, forward and reload are the browser's own. */
const ROUTES: Route[] = [
  { path: /^$/, load: () => import('./pages/home/home-page.js') },
  { path: /^r\/(?<code>[^/]+)$/, load: () => import('./pages/room/room-page.js') },
  { path: /^practice$/, load: () => import('./pages/room/practice-page.js') },
  { path: /^solo$/, load: () => import('./pages/solo/solo-page.js') },
  { path: /^solver$/, load: () => import('./pages/solver/solver-page.js') },
  { path: /^replay\/(?<raceId>[^/]+)$/, load: () => import('./pages/replay/replay-page.js') },
  { path: /^solve\/(?<solveId>[^/]+)$/, load: () => import('./pages/replay/solve-page.js') },
  { path: /^me$/, load: () => import('./pages/me/me-page.js') },
  { path: /^leaderboards$/, load: () => import('./pages/leaderboards/leaderboards-page.js') },
  { path: /^daily$/, load: () => import('./pages/leaderboards/daily-page.js') },
];

export async function openPage(path: string): Promise<HTMLElement> {
  const route = ROUTES.find((candidate) => candidate.path.test(path));
  const { default: Page } = await (route?.load() ?? import('./pages/missing-page.js'));
  return Object.assign(new Page(), route?.path.exec(path)?.groups);
}
