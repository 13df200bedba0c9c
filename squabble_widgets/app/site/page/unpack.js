// Opens the game's files, as `packed` in files.py wrote them. Python would take far longer.

const NEWLINE = 10;

/**
 * @param {Response} response
 * @returns {Promise<Map<string, Uint8Array>>} Each file's content, by its path.
 */
export async function unpack(response) {
  const stream = response.body?.pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let start = bytes.indexOf(NEWLINE) + 1;
  const files = new Map();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    files.set(path, bytes.subarray(start, start + size));
    start += size;
  }
  return files;
}
