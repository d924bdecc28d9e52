import { createCanvas, loadImage } from "@napi-rs/canvas";
import { createHash } from "node:crypto";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";

const OPENING_SAMPLE = { puzzle: "2024-16", seed: 1 };
const ICON_SIZE = 512;
const SERVICE_WORKER = "sw.js";

const fromRoot = (path: string) => resolve(import.meta.dirname, "..", path);

/** Adds the gallery's thumbnails, and the icon as the bitmap that installing needs. */
const pictures: Plugin = {
  name: "pictures",
  async generateBundle() {
    const emit = (fileName: string, source: Buffer) =>
      this.emitFile({ type: "asset", fileName, source });
    for (const path of globSync(fromRoot("build/thumbnails/*.webp"))) {
      emit(`thumbnails/${basename(path)}`, readFileSync(path));
    }
    const canvas = createCanvas(ICON_SIZE, ICON_SIZE);
    canvas.getContext("2d").drawImage(await loadImage(fromRoot("site/public/icon.svg")), 0, 0);
    emit(`icon-${ICON_SIZE}.png`, await canvas.encode("png"));
  },
};

/** Tells the service worker which files make up this release. */
const release: Plugin = {
  name: "release",
  writeBundle({ dir = "" }) {
    const names = globSync("**/*.*", { cwd: dir }).toSorted();
    const hash = createHash("sha256");
    for (const name of names) hash.update(readFileSync(join(dir, name)));
    const files = names
      .filter((name) => name !== SERVICE_WORKER)
      .map((name) => (name === "index.html" ? "./" : name.replaceAll("\\", "/")));
    const header = `const RELEASE=${JSON.stringify({ hash: hash.digest("hex").slice(0, 16), files })};`;
    const script = join(dir, SERVICE_WORKER);
    writeFileSync(script, header + readFileSync(script, "utf8"));
  },
};

export default defineConfig({
  base: "./",
  define: { OPENING_SAMPLE },
  resolve: {
    alias: [
      { find: /^.*\/wasm\/(puzzlescope\.(mjs|wasm))/, replacement: fromRoot("build/wasm/$1") },
    ],
  },
  // The module's loader imports "module" only when it runs under Node.
  worker: { format: "es", rolldownOptions: { external: ["module"] } },
  build: {
    outDir: fromRoot("dist"),
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: fromRoot("site/index.html"), offline: fromRoot("site/src/offline.ts") },
      output: {
        entryFileNames: ({ name }) =>
          name === "offline" ? SERVICE_WORKER : "assets/[name]-[hash].js",
      },
    },
  },
  plugins: [pictures, release],
});
