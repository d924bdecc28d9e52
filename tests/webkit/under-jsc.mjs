// Usage: jsc -m under-jsc.mjs -- MODULE.mjs CALLS.json. Prints one line for each call.
/* global print, printErr, readFile */

import { replay } from "./replay.mjs";

const [modulePath, callsPath] = globalThis.arguments;

// The shell has no console, URL or fetch.
globalThis.console = { log: printErr, error: printErr };
const bytes = readFile(modulePath.replace(/mjs$/, "wasm"), "binary");
const { default: create } = await import(modulePath);
const core = await create({
  instantiateWasm(imports, receive) {
    const module = new WebAssembly.Module(bytes);
    receive(new WebAssembly.Instance(module, imports), module);
  },
});

for (const call of JSON.parse(readFile(callsPath))) print(replay(core, call));
