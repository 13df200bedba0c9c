// Runs inside/compiling.py in Pyodide: node compiling.mjs RUNTIME_FOLDER GAME.zip STDLIB.zip

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, ...archives] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
// The first setting makes two builds alike. The second leaves each instruction's columns out of the
// bytecode, since they only serve to underline source code that the site doesn't have.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL: runtime, env });

const copies = archives.map((archive, place) => {
  pyodide.FS.writeFile(`/tmp/${place}.zip`, readFileSync(archive));
  return `/tmp/${place}.zip`;
});
pyodide.unpackArchive(pyodide.FS.readFile(copies[0]), "zip");
pyodide.pyimport("squabble_widgets.app.site.inside.compiling").compile_archives(...copies);
for (const [place, archive] of archives.entries()) {
  writeFileSync(archive, pyodide.FS.readFile(copies[place]));
}
