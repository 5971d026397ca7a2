import { readFileSync } from "node:fs";
import path from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { PAGE } from "./folders.ts";
import type { Site } from "./site.ts";

const CREAM = "#f6e8cc";

/** Adds the manifest that lets the site be installed, and gives the links to it for the page's head. */
export async function addManifest(site: Site): Promise<string> {
  await initWasm(readFileSync(path.join(PAGE, "node_modules/@resvg/resvg-wasm/index_bg.wasm")));
  const svg = readFileSync(path.join(PAGE, "static/icon.svg"), "utf8");
  const icons = [];
  for (const size of [192, 512]) {
    const picture = new Resvg(svg, { background: CREAM, fitTo: { mode: "width", value: size } }).render();
    const src = `icon-${size}.png`;
    site.add(src, picture.asPng());
    icons.push({ src, sizes: `${size}x${size}`, type: "image/png", purpose: "any maskable" });
  }
  const manifest = {
    name: "Ludoteca",
    description: "A box of small games that anyone can change",
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: CREAM,
    theme_color: CREAM,
    icons,
  };
  site.add("manifest.webmanifest", JSON.stringify(manifest));
  return [
    '<link rel="manifest" href="manifest.webmanifest">',
    '<link rel="icon" href="icon-192.png">',
    '<link rel="apple-touch-icon" href="icon-192.png">',
  ].join("");
}
