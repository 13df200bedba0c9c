// Keeps one whole edition of the site, so that it opens offline. Each file but the page itself is
// named after its content, so a kept copy is never stale.

/** Filled in by page.py. @type {{edition: string, files: string[], later: string[]}} */
const SITE = { edition: "", files: [], later: [] };
const PATIENCE_MS = 3000;

/** TypeScript can't hold a worker's types and a page's in one program. @type {any} */
const worker = self;
/** @typedef {Event & {waitUntil(work: Promise<unknown>): void}} LifeEvent */
/** @typedef {Event & {request: Request, respondWith(reply: Promise<Response>): void}} FetchEvent */

/** @type {string} */
const HOME = worker.registration.scope;
const OURS = `squabble ${HOME} `; // Other sites may share this host's caches.
const CACHE = OURS + SITE.edition;
const FILES = SITE.files.map((file) => new URL(file, HOME).href);
const LATER = SITE.later.map((file) => new URL(file, HOME).href);

/** @param {string} address @param {RequestCache} cache */
async function download(address, cache) {
  const response = await fetch(address, { cache });
  if (!response.ok) throw new Error(`${response.status} ${address}`);
  return response;
}

/** If any part fails, the edition before stays in charge. */
async function install() {
  const page = await download(HOME, "no-cache");
  const text = await page.text();
  if (!text.includes(SITE.edition)) throw new Error("The host is between two editions.");
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ file) =>
    cache.put(file, (await caches.match(file)) ?? (await download(file, "force-cache")));
  const keepIfUsed = async (/** @type {string} */ file) => (await caches.match(file)) && keep(file);
  await Promise.all([...FILES.map(keep), ...LATER.map(keepIfUsed)]);
  await cache.put(HOME, new Response(text, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The newest page if it comes soon, and otherwise the kept one. @param {Request} request */
async function page(request) {
  const kept = await caches.match(HOME, { cacheName: CACHE });
  if (!kept) return fetch(request);
  const newest = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.ok || response.type === "opaqueredirect" ? response : kept),
    () => kept,
  );
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([newest, late]);
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request.url, { cacheName: CACHE })) ?? fetch(request);
}

/** Keeps a file that few visitors need, once this one has asked for it. @param {string} address */
async function fileOnDemand(address) {
  const cache = await caches.open(CACHE);
  const response = (await cache.match(address)) ?? (await download(address, "force-cache"));
  await cache.put(address, response.clone());
  return response;
}

worker.addEventListener("install", (/** @type {LifeEvent} */ e) => e.waitUntil(install()));
worker.addEventListener("activate", (/** @type {LifeEvent} */ e) => e.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {FetchEvent} */ event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET") return;
  if ([HOME, `${HOME}index.html`].includes(address)) event.respondWith(page(request));
  else if (FILES.includes(address)) event.respondWith(file(request));
  else if (LATER.includes(address)) event.respondWith(fileOnDemand(address));
});
