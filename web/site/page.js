// Downloads the game and starts it.

import { connect } from "./host.js";
import init, { start } from "./pathplay.js";
import { showFailure, showProgress } from "./cover.js";
import { resumeSoundOnInput } from "./sound.js";

/** The keys that the game uses and that the browser would act on too. */
const GAME_KEYS = ["Tab", " ", "F1", "F2", "F11"];

/** The program is gzipped in the file itself, since a plain file host compresses nothing. */
async function download() {
  const response = await fetch(new URL("pathplay.bin", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`${response.status} ${response.statusText}`);
  }
  const counter = new TransformStream({
    transform(chunk, output) {
      showProgress(chunk.length);
      output.enqueue(chunk);
    },
  });
  const program = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(program, { headers }));
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** @param {HTMLCanvasElement} canvas */
function keepInput(canvas) {
  canvas.addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && ["z", "y"].includes(event.key);
    if (isUndo || GAME_KEYS.includes(event.key)) {
      event.preventDefault();
    }
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener("webglcontextlost", () => showFailure("stopped"));
}

/** @param {WebAssembly.Module} program */
async function play(program) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
  const query = location.search;
  // A reload should find the game as it was left, and not follow the link again.
  history.replaceState(null, "", location.pathname);
  keepInput(canvas);
  resumeSoundOnInput();
  connect(program);
  await init({ module_or_path: program });
  start(query, matchMedia("(pointer: coarse)").matches, "pathplayFrame" in globalThis);
  canvas.focus();
}

addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) {
    showFailure("stopped");
  }
});
if (hasWebGl2()) {
  download().then(
    (program) =>
      play(program).catch((error) => {
        showFailure("stopped");
        throw error;
      }),
    (error) => showFailure("notLoaded", error.message),
  );
} else {
  showFailure("noWebGl2");
}
