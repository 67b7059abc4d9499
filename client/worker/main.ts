// The service worker. What it has no route for, the API and the sockets above all, goes straight to the network.
import { clientsClaim } from 'workbox-core';
import { precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { routeOf, type PageName } from '../../shared/routes.js';
import { filesFor, version } from './build.js';
import { forgetOlderPages, keepAllPages, openPage } from './pages.js';

declare const self: ServiceWorkerGlobalScope;

const pathOf = (url: URL): string => url.pathname.slice(new URL(self.registration.scope).pathname.length);
const pageAt = (url: URL): PageName => routeOf(pathOf(url).replace(/\/$/, '')).page;

const files = filesFor(new URLSearchParams(location.search).get('language'));
// An asset has its content's hash in its name, so it needs no revision, and an upgrade fetches only what changed.
precacheAndRoute(files.map((url) => ({ url, revision: url.startsWith('assets/') ? null : version })));

registerRoute(
  ({ request, url }) => request.mode === 'navigate' && pageAt(url) !== 'missing',
  ({ request, url }) => openPage(pageAt(url), request),
);

self.addEventListener('install', (event) => event.waitUntil(keepAllPages()));
self.addEventListener('activate', (event) => event.waitUntil(forgetOlderPages()));

// A new build does not wait for tabs to close. An open page that then misses one of its old files reloads itself.
void self.skipWaiting();
clientsClaim();
