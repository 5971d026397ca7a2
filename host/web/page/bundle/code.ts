import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { buildSync, type Format } from "esbuild";
import { PAGE } from "./folders.ts";

/** `constants` are the values of the names that the source only declares. */
export function bundle(entry: string, format: Format, constants: Record<string, unknown> = {}): string {
  const definitions = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)] as const);
  const result = buildSync({
    entryPoints: [path.join(PAGE, entry)],
    bundle: true,
    minify: true,
    charset: "utf8",
    format,
    target: ["es2020", "chrome103", "firefox113", "safari16.4"],
    define: Object.fromEntries(definitions),
    write: false,
  });
  return result.outputFiles.map((file) => file.text).join("");
}

/** The script is in the page itself, so there is always code to say that a download failed. */
export function html(script: string, sources: string[], head: string): string {
  const hash = createHash("sha256").update(script).digest("base64");
  const source = sources.join(" ");
  const scriptSources = sources.filter((allowed) => allowed !== "blob:");
  const policy = [
    "default-src 'none'",
    ["script-src", `'sha256-${hash}'`, "'wasm-unsafe-eval'", ...scriptSources].join(" "),
    // CodeMirror writes its styles into the page.
    "style-src 'unsafe-inline'",
    `img-src ${source} data:`,
    `connect-src ${source}`,
    `worker-src ${source}`,
    `manifest-src ${source}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const parts: Record<string, string> = {
    policy: policy.join("; "),
    head,
    style: `<style>${bundle("static/page.css", "esm")}</style>`,
    icon: readFileSync(path.join(PAGE, "static/icon.svg"), "utf8"),
    script: `<script>${script}</script>`,
  };
  const template = readFileSync(path.join(PAGE, "static/page.html"), "utf8");
  return template.replace(/\{\{(\w+)\}\}/g, (slot, name: string) => parts[name] ?? slot);
}
