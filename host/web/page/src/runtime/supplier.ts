// Emoji and fonts. Most are fetched only when something needs them.

import { emojiFile } from "../emoji.ts";
import type { Assets } from "../player.ts";
import type { Supplies } from "./messages.ts";

const FONTS = ["fonts/zh-Hant-regular.ttf", "fonts/zh-Hant-bold.ttf"];

interface Index {
  names: string[];
  common: Record<string, string>;
}

export class Supplier {
  /** Told of each thing once. */
  onArrival: (supplies: Supplies) => void = () => undefined;
  private readonly emoji = new Map<string, string>();
  private fonts: Uint8Array[] = [];
  private readonly fetches = new Map<string, Promise<void>>();

  constructor(private readonly assets: Assets) {}

  async start(): Promise<void> {
    const index = await this.json<Index>("emoji/index.json");
    for (const name of index.names) {
      this.emoji.set(name, index.common[name] ?? "");
    }
  }

  all(): Supplies {
    return { emoji: [...this.emoji], fonts: this.fonts };
  }

  /** Says whether any of them was missing. */
  async fetchEmoji(wanted: string[]): Promise<boolean> {
    const missing = wanted.filter((emoji) => !this.emoji.get(emoji));
    const fetchFile = async (file: string) => {
      const emoji = Object.entries(await this.json<Record<string, string>>(file));
      for (const [name, svg] of emoji) {
        this.emoji.set(name, svg);
      }
      this.onArrival({ emoji, fonts: [] });
    };
    await Promise.all(missing.map(emojiFile).map((file) => this.once(file, () => fetchFile(file))));
    return missing.length > 0;
  }

  /** Says whether they were missing. */
  async fetchFonts(): Promise<boolean> {
    const wereMissing = this.fonts.length === 0;
    await this.once("fonts", async () => {
      this.fonts = await Promise.all(FONTS.map((file) => this.assets.bytes(file)));
      this.onArrival({ emoji: [], fonts: this.fonts });
    });
    return wereMissing;
  }

  /** One that fails is tried again when it is next wanted. */
  private once(name: string, fetch: () => Promise<void>): Promise<void> {
    let fetching = this.fetches.get(name);
    if (fetching === undefined) {
      fetching = fetch();
      fetching.catch(() => this.fetches.delete(name));
      this.fetches.set(name, fetching);
    }
    return fetching;
  }

  private async json<T>(path: string): Promise<T> {
    return JSON.parse(new TextDecoder().decode(await this.assets.bytes(path))) as T;
  }
}
