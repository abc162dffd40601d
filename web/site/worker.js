// Thinks for `ace`. The first message is the program, and each later one is work for it.

import { initSync, work } from "./pathplay.js";

addEventListener("message", ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    initSync({ module: data });
  } else {
    work(data);
  }
});
