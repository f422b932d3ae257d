// Keeps one whole build for offline play. A new build waits until no page of the old one is open, so an update
// never interrupts a game or mixes two builds.
export {};

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const OFFLINE: { files: string[]; version: string };

const { files, version } = OFFLINE;
const { scope } = self.registration;
const FAMILY = `orbit-arcade ${scope} `;
const CACHE = FAMILY + version;
const addresses = new Set(files.map((file) => scope + file));

async function install(): Promise<void> {
  // A file in assets/ has a hash in its name, so a copy in the browser's cache is as good as a new one.
  const requests = files.map(
    (file) => new Request(scope + file, { cache: file.startsWith('assets/') ? 'default' : 'no-cache' }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(address: string, request: Request): Promise<Response> {
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  const address = request.url.replace(/[?#].*/, '').replace(/index\.html$/, '');
  if (addresses.has(address)) event.respondWith(answer(address, request));
  // A page's links are relative to its folder, so an address without its last slash is sent there, as a server would.
  else if (addresses.has(`${address}/`))
    event.respondWith(Response.redirect(`${address}/${new URL(request.url).search}`));
});
