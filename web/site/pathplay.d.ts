// The part that the page uses of pathplay.js, which wasm-bindgen writes.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function initSync(options: { module: WebAssembly.Module }): unknown;
export function start(query: string, isTouch: boolean, isInspected: boolean): void;
export function work(message: Uint8Array): void;
