// Keeps one whole build for offline play. A new build waits until no page of the old one is open, so an update
// never interrupts a game or mixes two builds.
export {};

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const OFFLINE: { files: string[]; groups: Record<string, string[]>; version: string };

const { files, groups, version } = OFFLINE;
const { scope } = self.registration;
const FAMILY = `orbit-arcade ${scope} `;
const CACHE = FAMILY + version;
const addresses = new Set([...files, ...Object.values(groups).flat()].map((file) => scope + file));

/** An entry under this address says that a group, such as a language's words, has been used here. */
function markOf(group: string): string {
  return `${scope}used/${group}`;
}

async function keep(wanted: readonly string[]): Promise<void> {
  // A file in assets/ has a hash in its name, so a copy in the browser's cache is as good as a new one.
  const requests = wanted.map(
    (file) => new Request(scope + file, { cache: file.startsWith('assets/') ? 'default' : 'no-cache' }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function keepGroup(group: string): Promise<void> {
  const cache = await caches.open(CACHE);
  if (await cache.match(markOf(group))) return;
  await keep(groups[group] ?? []);
  await cache.put(markOf(group), new Response());
}

/** Keeps all of each group that is named here, or that any of these addresses belongs to. */
async function keepGroupsOf(used: readonly string[]): Promise<void> {
  for (const [group, ofGroup] of Object.entries(groups))
    if (used.includes(group) || ofGroup.some((file) => used.includes(scope + file))) await keepGroup(group);
}

async function install(): Promise<void> {
  await keep(files);
  for (const group of Object.keys(groups)) if (await caches.match(markOf(group))) await keepGroup(group);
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
// A page says what it had loaded before this worker was there to see it, and which groups it may want.
self.addEventListener('message', (event) => event.waitUntil(keepGroupsOf(event.data as string[])));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  const address = request.url.replace(/[?#].*/, '').replace(/index\.html$/, '');
  event.waitUntil(keepGroupsOf([address]).catch(() => undefined));
  if (addresses.has(address)) event.respondWith(answer(address, request));
  // A page's links are relative to its folder, so an address without its last slash is sent there, as a server would.
  else if (addresses.has(`${address}/`))
    event.respondWith(Response.redirect(`${address}/${new URL(request.url).search}`));
});
