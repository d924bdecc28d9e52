import { signal } from "@preact/signals";
import wasmUrl from "../../../wasm/puzzlescope.wasm?url";
// oxlint-disable-next-line import/default -- Vite gives the built script's address
import workerUrl from "./worker.ts?worker&url";

const NO_DOWNLOAD =
  "The solver could not be downloaded. Check your connection and reload the page.";
const NO_WEBASSEMBLY =
  "This browser cannot run Puzzlescope, which needs WebAssembly with SIMD. " +
  "Safari 16.4, Chrome 111 and Firefox 115 have it, unless a security setting turns it off.";

/** Why nothing can be solved in this browser, if that is so. */
export const outage = signal("");

/** Never settles if the work fails, so that whatever needs it just waits. */
async function orOutage<T>(cause: string, work: () => Promise<T>) {
  try {
    return await work();
  } catch {
    outage.value = cause;
    return new Promise<never>(() => {});
  }
}

const download = (url: string) =>
  orOutage(NO_DOWNLOAD, async () => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(response.statusText);
    return response.arrayBuffer();
  });

const compile = (bytes: ArrayBuffer) => orOutage(NO_WEBASSEMBLY, () => WebAssembly.compile(bytes));

/**
 * Fetched once, so a replaced worker starts quickly and always runs this page's release.
 *
 * The script is a blob because only such a worker inherits the page's Content-Security-Policy.
 * One from the host would get the policy in its own headers, and static hosts send none.
 */
export const solver = Promise.all([download(wasmUrl).then(compile), download(workerUrl)]).then(
  ([module, code]) => ({
    module,
    script: URL.createObjectURL(new Blob([code], { type: "text/javascript" })),
  }),
);
