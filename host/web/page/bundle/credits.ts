import { readFileSync } from "node:fs";
import path from "node:path";
import { CHINESE_FONT, PAGE, ROOT } from "./folders.ts";

interface Lock {
  packages: Record<string, { dev?: boolean }>;
}

/** The credits, and then the licence of Ludoteca, of its font and of each package that ships in the site. */
export function credits(): string {
  const read = (...parts: string[]) => readFileSync(path.join(...parts), "utf8");
  const sections = [read(PAGE, "static/credits.txt")];
  for (const file of ["LICENSE-MIT", "LICENSE-APACHE"]) {
    sections.push(`${file}\n\n${read(ROOT, file)}`);
  }
  sections.push(`Noto Sans TC\n\n${read(CHINESE_FONT, "LICENSE_FONT")}`);
  const lock = JSON.parse(read(PAGE, "package-lock.json")) as Lock;
  for (const [folder, { dev }] of Object.entries(lock.packages)) {
    if (folder !== "" && !dev) {
      sections.push(`${folder.replace("node_modules/", "")}\n\n${read(PAGE, folder, "LICENSE")}`);
    }
  }
  // Servers seldom say that a text file is UTF-8, and the mark does.
  return `\ufeff${sections.join(`\n${"-".repeat(80)}\n`)}`;
}
