// Loads Python and the game, hands the page to the front end, and keeps it all for offline use.

import { watchDownloads } from "./downloads.js";
import { modelOf } from "./model.js";
import { storage } from "./storage.js";
import { unpack } from "./unpack.js";

/**
 * @typedef {object} Plan What page.py says about this build. entry.py reads the rest of it.
 * @property {string} runtime Pyodide's folder.
 * @property {string} game
 * @property {string} widget
 * @property {Record<string, Reader>} readers The libraries that Python downloads when it needs them.
 * @property {number} bytes How much there is to download, once it is unzipped.
 * @property {Record<string, unknown>} traits
 */
/** @typedef {{file_name: string}} Reader */

const SHARE_OF_DOWNLOADS = 0.85;
/** The downloads that are on their way into the service worker's cache. @type {Promise<void>[]} */
const handedOver = [];

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} address */
const resolved = (address) => new URL(address, document.baseURI).href;

/** @param {Plan} plan */
async function loadPython(plan) {
  const indexURL = resolved(plan.runtime);
  /** @type {[import("pyodide").PyodideAPI, Map<string, Uint8Array>]} */
  const [pyodide, files] = await Promise.all([
    import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL })),
    fetch(plan.game).then(unpack),
  ]);
  for (const [path, content] of files) {
    pyodide.FS.mkdirTree(pyodide.PATH.dirname(`${pyodide.FS.cwd()}/${path}`));
    pyodide.FS.writeFile(path, content);
  }
  return pyodide;
}

async function start() {
  /** @type {Plan} */
  const plan = JSON.parse(element("plan").textContent ?? "");
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  const readersFound = Promise.all(Object.values(plan.readers).map(keepOnceUsed));
  const [widget, pyodide] = await watchDownloads(
    () => Promise.all([import(resolved(plan.widget)), loadPython(plan)]),
    (bytes) => {
      bar.value = SHARE_OF_DOWNLOADS * Math.min(1, bytes / plan.bytes);
    },
    (response) => handedOver.push(handOver(response)),
  );
  await readersFound;
  bar.value = 0.95;
  await new Promise((painted) => setTimeout(painted));
  const entry = pyodide.pyimport("squabble_widgets.app.site.inside.entry");
  const model = modelOf(entry.Site(storage, JSON.stringify(plan)), plan.traits);
  model.on("msg:custom", function opened() {
    model.off("msg:custom", opened);
    element("loading").remove();
    keepOffline();
  });
  widget.default.render({ model, el: element("app") });
}

/**
 * Puts a first visit's download where service-worker.js will find it. The browser's ordinary cache
 * may drop a file as large as Pyodide, which would then be downloaded twice.
 * @param {Response} response
 */
async function handOver(response) {
  const { content } = /** @type {HTMLMetaElement} */ (document.querySelector("[name=edition]"));
  try {
    if (navigator.serviceWorker.controller) return;
    const cache = await caches.open(`squabble ${resolved(".")} ${content}`);
    await cache.put(response.url, response);
  } catch {
    // The worker, if this browser allows one, downloads the file itself.
  }
}

/**
 * Python waits for its download of a reader, and Chromium hides such a request from the service
 * worker. So the page repeats it for the worker to keep, and on later visits names the kept copy.
 * @param {Reader} reader
 */
async function keepOnceUsed(reader) {
  const address = resolved(reader.file_name);
  try {
    const kept = await caches.match(address);
    if (kept) reader.file_name = URL.createObjectURL(await kept.blob());
    new PerformanceObserver((seen) => {
      const requests = /** @type {PerformanceResourceTiming[]} */ (seen.getEntriesByName(address));
      if (requests.some((one) => one.initiatorType !== "fetch")) fetch(address).catch(console.info);
    }).observe({ type: "resource" });
  } catch {
    // This browser keeps nothing for offline use.
  }
}

/** Browsers allow this only over https or on localhost, and some not in a private window. */
async function keepOffline() {
  try {
    await Promise.all(handedOver);
    await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  } catch (error) {
    console.info("The game will not work offline.", error);
  }
}

start().catch((error) => {
  console.error(error);
  element("loading").dataset.state = "failed";
});
