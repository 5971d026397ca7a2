// Starts an instance of the host, on the page or in a worker, with the games beside it.

import type { Games, Supplies } from "./messages.ts";
import { Plugin } from "./plugin.ts";

/** What both builds of the host export. */
interface Host {
  default(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  set_up(surroundings: Surroundings): void;
  answer_plugin(message: Uint8Array): Uint8Array;
  supply_emoji(emoji: string, svg: string): void;
  add_font(bytes: Uint8Array): void;
}

/** What the host tells of. None of these may call back into it. */
export interface Listeners {
  wake?: () => void;
  wantFonts?: () => void;
  progress?: (totals: string) => void;
}

/** Declared in `page.rs`. */
interface Surroundings extends Required<Listeners> {
  games: string[];
  languages: string[];
  askPlugin(game: string, version: number, request: Uint8Array): Uint8Array;
  spokenVersion(): number;
  tellPlugin(message: Uint8Array): Uint8Array;
}

export async function startHost(host: Host, module: WebAssembly.Module, games: Games, listeners: Listeners) {
  await host.default({ module_or_path: module });
  const plugins = new Map<string, Plugin>();
  for (const [id, game] of Object.entries(games)) {
    plugins.set(id, await Plugin.start(game, (message) => host.answer_plugin(message)));
  }
  let current: Plugin | undefined;
  let version = 0;
  const ignore = () => undefined;
  host.set_up({
    wake: ignore,
    wantFonts: ignore,
    progress: ignore,
    ...listeners,
    games: [...plugins.keys()],
    languages: [...navigator.languages],
    askPlugin(game, asked, request) {
      const outer = current;
      current = plugins.get(game);
      const reply = current?.ask(asked, request) ?? new Uint8Array();
      version = current?.version ?? asked;
      current = outer;
      return reply;
    },
    spokenVersion: () => version,
    tellPlugin: (message) => current?.tell(message) ?? new Uint8Array(),
  });
}

export function supply(host: Host, supplies: Supplies): void {
  for (const [emoji, svg] of supplies.emoji) {
    host.supply_emoji(emoji, svg);
  }
  for (const font of supplies.fonts) {
    host.add_font(font);
  }
}
