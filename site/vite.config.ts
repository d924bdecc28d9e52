import { createCanvas, loadImage } from "@napi-rs/canvas";
import { globSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const OPENING_SAMPLE = { puzzle: "2024-16", seed: 1 };
const ICON_SIZE = 512;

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

/** A new release waits until every tab of the old one has closed, so the two never mix. */
const offline = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ["**/*.*"],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
});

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
  },
  plugins: [pictures, offline],
});
