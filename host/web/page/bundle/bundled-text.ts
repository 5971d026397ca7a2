import { readFileSync } from "node:fs";
import path from "node:path";
import { filesUnder, ROOT } from "./folders.ts";

const FOLDERS = ["games", "scripts", "sdk/src", "host/engine", "host/ui", "host/web/src", "host/web/page/src/words"];

/** The lines of the program and its games that have a character beyond ASCII. */
export function bundledText(): string {
  const files = FOLDERS.flatMap((folder) => filesUnder(path.join(ROOT, folder)));
  const texts = files.map((file) => readFileSync(file, "utf8")).filter((text) => !text.includes("\0"));
  const lines = texts.flatMap((text) => text.split("\n"));
  return lines.filter((line) => /\P{ASCII}/u.test(line)).join("\n");
}
