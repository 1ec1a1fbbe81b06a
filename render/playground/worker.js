// Starts Pyodide from the parts that the page sends, and passes its questions to student.py.

const INDEX = "https://runtime.invalid/"; // never asked: `fetch` below answers from memory

const START = `
import pickle, sys
sys.path += ["/mazescope", "/libraries.zip"]
from render.playground import student
with open("/lesson.pickle", "rb") as file:
    lesson = pickle.load(file)
lambda action, query, content, work: student.answer(lesson, action, query, content.to_bytes(), work)
`;

/** @param {string | ArrayBuffer} part In gzip, and perhaps in base 64. */
async function unpacked(part) {
  const { body } = new Response(typeof part === "string" ? decoded(part) : part);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** A loop is many times faster than `Uint8Array.from`. @param {string} base64 */
function decoded(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {Record<string, string | ArrayBuffer>} parts */
async function start(parts) {
  const file = (/** @type {string} */ name) => unpacked(parts[name]);
  // Safari refuses a blob: address here, since this worker has no origin.
  const load = async (/** @type {string} */ name) => {
    const source = `${new TextDecoder().decode(await file(name))}\n//# sourceURL=${name}`;
    return import(`data:text/javascript,${encodeURIComponent(source)}`);
  };
  globalThis.fetch = async (address) =>
    new Response(await file(`${address}`.replace(INDEX, "")), {
      headers: { "Content-Type": "application/wasm" },
    });
  const [{ loadPyodide }, engine] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(load));
  postMessage({ share: 0.2 });
  const starting = loadPyodide({
    indexURL: INDEX,
    createPyodideModule: engine.default,
    stdin: () => null,
  });
  const files = await Promise.all(["mazescope.zip", "libraries.zip", "lesson.pickle"].map(file));
  const pyodide = await starting;
  postMessage({ share: 0.6 });
  pyodide.unpackArchive(files[0], "zip", { extractDir: "/mazescope" });
  pyodide.FS.writeFile("/libraries.zip", new Uint8Array(files[1]));
  pyodide.FS.writeFile("/lesson.pickle", new Uint8Array(files[2]));
  postMessage({ share: 0.7 });
  return pyodide.runPython(START);
}

/** @type {(action: string, query: string, content: Uint8Array, work: string) => string} */
let answer;

self.onmessage = async ({ data }) => {
  try {
    if (data.parts) {
      answer = await start(data.parts);
      postMessage({ share: 1 });
    } else {
      const { action, query, content, work = {} } = data;
      postMessage({ answer: answer(action, query, content, JSON.stringify(work)) });
    }
  } catch (error) {
    console.error(error);
    postMessage({ failure: `${error}`.trim().split("\n").at(-1) });
  }
};
