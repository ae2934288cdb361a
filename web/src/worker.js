// Python, away from the page's own thread. python/page_runner does the work.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";

const HERE = new URL(".", import.meta.url).href;
const FIRST_FILES = ["pyodide.asm.wasm", "python_stdlib.zip", "library.zip"];

/** @param {PythonMessage} message */
const post = (message) => postMessage(message);
/** @param {string} text */
const waitingFor = (text) => post({ type: "waiting", text });
/** @param {number} bytes */
const megabytes = (bytes) => Math.round(bytes / 1e6);

/** Fetched here because Pyodide reports no progress, and waits for ever if a download fails. */
async function download() {
  const total = FIRST_FILES.reduce((sum, name) => sum + FILE_SIZES[name], 0);
  let received = 0;
  const report = () =>
    waitingFor(`Loading Python: ${megabytes(received)} of ${megabytes(total)} MB…`);
  report();
  const files = FIRST_FILES.map(async (name) => {
    const response = await fetch(HERE + name);
    const counter = new TransformStream({
      transform(chunk, output) {
        const before = megabytes(received);
        received += chunk.length;
        if (megabytes(received) > before) report();
        output.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    if (bytes.byteLength !== FILE_SIZES[name]) throw new Error(`${name} did not arrive`);
    return /** @type {const} */ ([HERE + name, bytes]);
  });
  return new Map(await Promise.all(files));
}

/** @param {Map<string, ArrayBuffer>} files */
async function startPyodide(files) {
  const realFetch = fetch;
  const headers = { "Content-Type": "application/wasm" }; // which not every server says
  self.fetch = async (address) => new Response(files.get(String(address)), { headers });
  const pyodide = await loadPyodide({
    indexURL: HERE,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
  });
  self.fetch = realFetch;
  return pyodide;
}

/**
 * Gives the place to import the package from, or nothing if it could not be fetched. Python is in
 * the middle of an `import`, so this cannot wait for a promise.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string} title
 */
function fetchPackage(pyodide, title) {
  const name = `${title.toLowerCase()}.zip`;
  waitingFor(`Loading ${title}: ${megabytes(FILE_SIZES[name])} MB…`);
  const request = new XMLHttpRequest();
  request.open("GET", HERE + name, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  if (request.response?.byteLength !== FILE_SIZES[name]) return undefined;
  waitingFor(`Running, with ${title}…`);
  if (title === "NumPy") {
    // Compiled extensions cannot be imported from inside a zip.
    pyodide.unpackArchive(request.response, "zip", { extractDir: "/lib/numpy" });
    return "/lib/numpy";
  }
  pyodide.FS.writeFile(`/lib/${name}`, new Uint8Array(request.response));
  return `/lib/${name}`;
}

/** @returns {Promise<(request: string) => void>} */
async function start() {
  const files = await download();
  waitingFor("Starting Python…");
  const pyodide = await startPyodide(files);
  pyodide.FS.writeFile("/lib/library.zip", new Uint8Array(files.get(`${HERE}library.zip`) ?? []));
  pyodide.runPython("import sys; sys.path.append('/lib/library.zip')");
  return pyodide.pyimport("page_runner.browser").start(
    (/** @type {string} */ json) => post(JSON.parse(json)),
    (/** @type {string} */ title) => fetchPackage(pyodide, title),
  );
}

const started = start().catch((error) => {
  console.error(error);
  post({ type: "not-started" });
});

onmessage = async ({ data }) => {
  const answer = await started;
  try {
    answer?.(JSON.stringify(data));
    if (answer) post({ type: "done" });
  } catch (error) {
    console.error(error);
    post({ type: "crashed" });
  }
};
