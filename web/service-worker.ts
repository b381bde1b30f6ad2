/**
 * Lets an exam page reload offline, or while Hosting is failing.
 * Its scope is that one page, and it holds only what the build names: code and the empty shell,
 * never a reply about anyone.
 */
declare const BUILD: { version: string; assets: string[]; settings: string[] };

// The project's types are the page's, which lack a worker's.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const page = worker.registration.scope;
const cacheName = `${page} ${BUILD.version}`;

/** A signal too weak to answer in this time is no better than none. */
const PATIENCE_MS = 8000;

const kept = (url: string) => caches.match(url, { cacheName, ignoreVary: true });

async function networkFirst(request: Request, keptAs: string): Promise<Response> {
  const copy = await kept(keptAs);
  if (!copy) return fetch(request);
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  const isServerFault = ({ status }: Response) => status >= 500 || status === 429;
  const fresh = fetch(request).then((response) => (isServerFault(response) ? copy : response));
  return Promise.race([fresh.catch(() => copy), late]);
}

worker.addEventListener('install', (event) => {
  const files = [page, ...BUILD.settings, ...BUILD.assets];
  const filling = caches.open(cacheName).then((cache) => cache.addAll(files));
  event.waitUntil(filling.then(() => worker.skipWaiting()));
});

worker.addEventListener('activate', (event) => {
  const isOutdated = (name: string) => name.startsWith(`${page} `) && name !== cacheName;
  event.waitUntil(
    caches
      .keys()
      .then((names) => Promise.all(names.filter(isOutdated).map((name) => caches.delete(name)))),
  );
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.replace(location.origin, '');
  if (request.mode === 'navigate') event.respondWith(networkFirst(request, page));
  else if (BUILD.settings.includes(path)) event.respondWith(networkFirst(request, path));
  // An asset's name changes with its content, so a kept one is never stale.
  else if (BUILD.assets.includes(path)) {
    event.respondWith(kept(path).then((copy) => copy ?? fetch(request)));
  }
});

export {};
