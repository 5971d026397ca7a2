import { readFileSync } from "node:fs";
import path from "node:path";
import { type EmojiIndex, emojiFile } from "../src/emoji.ts";
import { filesUnder, GENERATED } from "./folders.ts";
import type { Site } from "./site.ts";

export function addEmoji(site: Site, bundledText: string): void {
  const folder = readFileSync(path.join(GENERATED, "emoji-folder.txt"), "utf8");
  const inUse = bare(bundledText);
  const index: EmojiIndex = { names: [], common: {} };
  const files: Record<string, Record<string, string>> = {};
  for (const file of filesUnder(folder)) {
    const emoji = emojiNamedBy(file);
    const svg = readFileSync(file, "utf8");
    index.names.push(emoji);
    if (inUse.includes(bare(emoji))) {
      index.common[emoji] = svg;
    }
    const pictures = (files[emojiFile(emoji)] ??= {});
    pictures[emoji] = svg;
  }
  site.addAsset("emoji/index.json", JSON.stringify(index), "start");
  for (const [name, pictures] of Object.entries(files)) {
    site.addAsset(name, JSON.stringify(pictures), "on-demand");
  }
}

/** Twemoji names a file by its code points: `1f1f9-1f1f7.svg`. */
function emojiNamedBy(file: string): string {
  const codes = path.basename(file, ".svg").split("-");
  return String.fromCodePoint(...codes.map((code) => parseInt(code, 16)));
}

/** Without the variation selector, which is optional everywhere. */
function bare(text: string): string {
  return text.replaceAll("\ufe0f", "");
}
