// The worker in which the referee runs, under Pyodide.

/** @type {Promise<Record<"answer" | "qr", (request: string) => string>>} */
let ready;

// Pyodide only logs a runtime that is missing or cut short, and then waits for ever.
const brokenRuntime = new Promise((_, reject) => {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const instance = instantiateStreaming(source, imports);
    instance.catch(reject);
    return instance;
  };
});

/** @param {string} folder the runtime's address */
async function start(folder) {
  /** @param {number} part @param {string} doing */
  const progress = (part, doing) => postMessage({ part, doing });
  const referee = fetch(new URL("../referee.zip", import.meta.url)).then((file) =>
    file.arrayBuffer(),
  );
  progress(0.1, "Fetching the referee");
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  progress(0.3, "Loading the referee");
  const python = await Promise.race([loadPyodide({ indexURL: folder }), brokenRuntime]);
  progress(0.8, "Starting the referee");
  python.unpackArchive(await referee, "zip");
  const { answer } = python.pyimport("chalker.referee.scoring.pocket");
  progress(1, "");
  /** Loaded when it is first wanted, so that the app starts without it. @param {string} text */
  const qr = (text) =>
    JSON.stringify({ result: python.pyimport("chalker.host.qr").qr_if_it_fits(text) });
  return { answer, qr };
}

addEventListener("message", async ({ data: { folder, ticket, request, qr } }) => {
  try {
    if (folder) ready = start(folder);
    const python = await ready;
    if (ticket) postMessage({ ticket, reply: qr ? python.qr(qr) : python.answer(request) });
  } catch (error) {
    postMessage({ ticket, failure: String(error).trim().split("\n").at(-1) });
  }
});

export {};
