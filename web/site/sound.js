// A browser keeps sound off until the player does something, and the engine never asks again.

export function resumeSoundOnInput() {
  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      for (const input of ["pointerup", "keydown"]) {
        addEventListener(input, () => this.resume(), { capture: true });
      }
    }
  };
}
