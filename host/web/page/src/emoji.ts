const EMOJI_FILES = 32;

/** The asset that holds an emoji's picture. */
export function emojiFile(emoji: string): string {
  const first = emoji.codePointAt(0) ?? 0;
  return `emoji/${first % EMOJI_FILES}.json`;
}

/** What `emoji/index.json` holds. */
export interface EmojiIndex {
  names: string[];
  /** The SVG of each emoji that needs no other download. */
  common: Record<string, string>;
}
