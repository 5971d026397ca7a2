// The page's own words. Many are needed when the program, which has the rest, could not start.

import { en, type Words } from "./en.ts";
import { es } from "./es.ts";
import { tr } from "./tr.ts";
import { zhHant } from "./zh-Hant.ts";

export type { Words };

const WORDS: Record<string, Words> = { en, es, tr, "zh-Hant": zhHant };

/** Puts the page in the first of those languages that Ludoteca speaks. */
export function setLanguage(wanted: readonly string[]): void {
  const primary = (tag: string) => tag.toLowerCase().split("-")[0];
  const spoken = Object.keys(WORDS);
  const matches = wanted.flatMap((tag) => spoken.filter((language) => primary(language) === primary(tag)));
  const language = matches[0] ?? "en";
  if (document.documentElement.lang !== language) {
    document.documentElement.lang = language;
  }
}

export function words(): Words {
  return WORDS[document.documentElement.lang] ?? en;
}
