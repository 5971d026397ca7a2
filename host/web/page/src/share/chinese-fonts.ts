// Each Chinese font also comes cut to the characters of the bundled games, which keeps one page small.

export const CHINESE_FONTS = [
  { name: "fonts/zh-Hant-regular.ttf", weight: "regular" },
  { name: "fonts/zh-Hant-bold.ttf", weight: "bold" },
] as const;

export const SMALL_FONT_CHARACTERS = "fonts/small/characters.txt";

export function smallFont(name: string): string {
  return name.replace("fonts/", "fonts/small/");
}
