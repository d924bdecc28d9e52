import { pathToFileURL } from "node:url";
import type { Puzzlescope } from "../../wasm/puzzlescope.d.mts";

export type Module = Puzzlescope & { HEAPU8: Uint8Array };

/** Each call makes a new instance, with its own memory. */
export async function instantiate(path: string): Promise<Module> {
  const { default: create } = await import(pathToFileURL(path).href);
  return create();
}
