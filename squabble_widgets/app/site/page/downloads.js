// Counts the bytes that arrive while Pyodide loads. It reports no progress itself, and when a
// download fails it waits for ever.

/**
 * @template T
 * @param {() => Promise<T>} load
 * @param {(bytes: number) => void} report Told the total so far.
 * @param {(response: Response) => void} keep Given a copy of each download.
 * @returns {Promise<T>}
 */
export function watchDownloads(load, report, keep) {
  const plainFetch = window.fetch;
  let arrived = 0;

  /** @param {Response} response */
  async function count(response) {
    if (!response.ok || !response.body) throw new Error(`${response.status} ${response.url}`);
    keep(response.clone());
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      arrived += part.value.length;
      report(arrived);
    }
  }

  /** @type {Promise<T>} */
  const loading = new Promise((resolve, reject) => {
    window.fetch = (...request) => {
      const reply = plainFetch(...request);
      reply.then((response) => count(response.clone())).catch(reject);
      return reply;
    };
    load().then(resolve, reject);
  });
  return loading.finally(() => {
    window.fetch = plainFetch;
  });
}
