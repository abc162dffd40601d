// What the game asks of the browser: see src/game/platform/browser/host.rs.
// Workers load this too, so nothing here touches the page until it is called.

export { reveal } from "./cover.js";

/** One byte more than the largest file that the game opens, which is enough to refuse it. */
const MOST_UPLOAD_BYTES = 2 ** 26 + 1;

/** @type {WebAssembly.Module} */
let program;
/** @type {() => void} */
let wakeGame = () => {};
/** @type {string[]} */
const events = [];
/** @type {Map<string, Uint8Array>} */
const uploads = new Map();
/** @type {Map<number, { worker: Worker, answers: Uint8Array[], hasFailed: boolean }>} */
const workers = new Map();
let lastWorker = 0;

/** @param {WebAssembly.Module} compiled */
export function connect(compiled) {
  program = compiled;
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    upload("dropped", event.dataTransfer?.files[0]);
  });
  addEventListener("fullscreenchange", reportFullscreen);
  addEventListener("gamepadconnected", () => wakeGame());
}

/** @param {() => void} wake */
export function listen(wake) {
  wakeGame = wake;
}

/** @param {Record<string, string | boolean>} event */
function tell(event) {
  events.push(JSON.stringify(event));
  wakeGame();
}

export function nextEvent() {
  return events.shift();
}

/** @param {string} json */
export function reportFrame(json) {
  Object.assign(globalThis, { pathplayFrame: json });
}

/**
 * @template T
 * @param {(storage: Storage) => T} act
 */
function withStorage(act) {
  try {
    return act(localStorage);
  } catch (error) {
    throw /** @type {Error} */ (error).name;
  }
}

/** @param {string} key */
export function readStored(key) {
  return withStorage((storage) => storage.getItem(key));
}

/**
 * @param {string} key
 * @param {string} text
 */
export function writeStored(key, text) {
  withStorage((storage) => storage.setItem(key, text));
}

/** @param {string} key */
export function removeStored(key) {
  withStorage((storage) => storage.removeItem(key));
}

/**
 * @param {"chosen" | "dropped"} how
 * @param {File | undefined} file
 */
async function upload(how, file) {
  if (!file) {
    return;
  }
  uploads.clear();
  try {
    uploads.set(file.name, new Uint8Array(await file.slice(0, MOST_UPLOAD_BYTES).arrayBuffer()));
  } finally {
    // The game says so if it finds no bytes.
    tell({ [how]: file.name });
  }
}

export function chooseFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => upload("chosen", input.files?.[0]));
  input.click();
}

/**
 * @param {string} name
 * @param {number} most
 */
export function readUpload(name, most) {
  return uploads.get(name)?.subarray(0, most);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} query */
export async function copyLink(query) {
  const link = `${location.origin}${location.pathname}?${query}`;
  try {
    await navigator.clipboard.writeText(link);
    tell({ copied: link });
  } catch {
    // A page on plain HTTP has no clipboard, and text in the canvas cannot be selected.
    prompt("Pathplay", link);
  }
}

function reportFullscreen() {
  tell({ fullscreen: Boolean(document.fullscreenElement) });
}

/** @param {boolean} isWanted */
export async function setFullscreen(isWanted) {
  try {
    await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    reportFullscreen();
  }
}

export function startWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const state = { worker, answers: /** @type {Uint8Array[]} */ ([]), hasFailed: false };
  worker.addEventListener("message", (event) => state.answers.push(event.data));
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    state.hasFailed = true;
  });
  worker.postMessage(program);
  lastWorker += 1;
  workers.set(lastWorker, state);
  return lastWorker;
}

/**
 * @param {number} id
 * @param {Uint8Array} message a view of the game's whole memory, of which only this part is sent
 */
export function sendToWorker(id, message) {
  workers.get(id)?.worker.postMessage(message.slice());
}

/** @param {number} id */
export function receiveFromWorker(id) {
  const state = workers.get(id);
  if (state?.hasFailed) {
    throw new Error("the worker has failed");
  }
  return state?.answers.shift();
}

/** @param {number} id */
export function stopWorker(id) {
  workers.get(id)?.worker.terminate();
  workers.delete(id);
}

/** @param {Uint8Array} message */
export function answerPage(message) {
  postMessage(message.slice());
}
