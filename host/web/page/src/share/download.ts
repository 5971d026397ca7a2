// Saves files in the player's downloads.

import { element } from "../dom.ts";
import type { Player } from "../player.ts";
import { words } from "../words/index.ts";

/** Long enough for a browser that first asks where to save. */
const KEEP_URL_MS = 5 * 60_000;

/** The file is named after the level in play. */
export function download(player: Player, contents: string | Uint8Array, extension: string, type: string): void {
  const name = `${player.level()?.name ?? "ludoteca"}.${extension}`;
  const url = URL.createObjectURL(new Blob([contents.slice()], { type }));
  element("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_URL_MS);
}

export function downloadPack(player: Player): void {
  // Given as a zip, some browsers would add `.zip` to its name.
  download(player, player.pack(), "ludoteca", "application/octet-stream");
}

export async function downloadPdf(player: Player): Promise<void> {
  player.toast(words().preparing);
  download(player, await player.printPdf(), "pdf", "application/pdf");
  player.toast(words().downloaded);
}
