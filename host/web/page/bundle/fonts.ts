import { readFileSync } from "node:fs";
import path from "node:path";
import subsetFont from "subset-font";
import { CHINESE_FONTS, SMALL_FONT_CHARACTERS, smallFont } from "../src/share/chinese-fonts.ts";
import { CHINESE_FONT } from "./folders.ts";
import type { Site } from "./site.ts";

const SOURCES = { regular: "400Regular/NotoSansTC_400Regular.ttf", bold: "700Bold/NotoSansTC_700Bold.ttf" };

export async function addFonts(site: Site, bundledText: string): Promise<void> {
  const inUse = [...new Set(bundledText)].sort().join("");
  site.addAsset(SMALL_FONT_CHARACTERS, inUse, "soon");
  for (const { name, weight } of CHINESE_FONTS) {
    const whole = readFileSync(path.join(CHINESE_FONT, SOURCES[weight]));
    const cutTo = (characters: string) => subsetFont(whole, characters, { targetFormat: "truetype" });
    site.addAsset(name, await cutTo(commonCharacters() + inUse), "on-demand");
    site.addAsset(smallFont(name), await cutTo(inUse), "soon");
  }
}

/** Big5 begins with punctuation, Bopomofo and the 5,401 characters in common use. */
function commonCharacters(): string {
  const big5 = new TextDecoder("big5");
  let characters = "";
  for (let code = 0xa140; code <= 0xc67e; code++) {
    characters += big5.decode(Uint8Array.of(code >> 8, code & 0xff));
  }
  return characters;
}
