interface Route {
  /** Matched against the path below the site's root. Each named group becomes a property of the page. */
  path: RegExp;
  load: () => Promise<{ default: new () => HTMLElement }>;
  /** The page runs in the browser alone. */
  local?: boolean;
}

/** Links are plain links and every page is a page load, so back, forward and reload are the browser's own. */
const ROUTES: Route[] = [
  { path: /^$/, load: () => import('./pages/home/home-page.js') },
  { path: /^r\/(?<code>[^/]+)$/, load: () => import('./pages/room/room-page.js') },
  { path: /^practice$/, load: () => import('./pages/room/practice-page.js') },
  { path: /^solo$/, load: () => import('./pages/solo/solo-page.js'), local: true },
  { path: /^solver$/, load: () => import('./pages/solver/solver-page.js'), local: true },
  { path: /^replay\/(?<raceId>[^/]+)$/, load: () => import('./pages/replay/replay-page.js') },
  { path: /^solve\/(?<solveId>[^/]+)$/, load: () => import('./pages/replay/solve-page.js') },
  { path: /^results\/(?<roomId>[^/]+)$/, load: () => import('./pages/results/results-page.js') },
  { path: /^me$/, load: () => import('./pages/me/me-page.js') },
  { path: /^leaderboards$/, load: () => import('./pages/leaderboards/leaderboards-page.js') },
  { path: /^daily$/, load: () => import('./pages/leaderboards/daily-page.js') },
];

function routeOf(path: string): Route | undefined {
  return ROUTES.find((route) => route.path.test(path));
}

export function showsServerData(path: string): boolean {
  return !routeOf(path)?.local;
}

export async function openPage(path: string): Promise<HTMLElement> {
  const route = routeOf(path);
  const { default: Page } = await (route?.load() ?? import('./pages/missing-page.js'));
  return Object.assign(new Page(), route?.path.exec(path)?.groups);
}
