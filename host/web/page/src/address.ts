// Reads what follows the # of the page's address.

import { fromBase64 } from "./base64.ts";
import { showNotice } from "./notices.ts";
import type { Address, Assets } from "./player.ts";
import { packFromChanges } from "./share/changes.ts";
import { words } from "./words/index.ts";

const FLAGS = ["play", "level", "seed", "players", "lang"] as const;
/** A zip ends in a record of this length, and a comment, that starts with these bytes. */
const ZIP_END = { length: 22, signature: "PK\x05\x06" };

export function fragment(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

export function flagsInAddress(): Address {
  const address: Address = {};
  for (const flag of FLAGS) {
    address[flag] = fragment().get(flag) ?? undefined;
  }
  return address;
}

/** A damaged link gets its sentence, and the launcher opens. It rejects only if a download fails. */
export async function packInAddress(assets: Assets): Promise<Uint8Array | undefined> {
  const whole = fragment().get("pack");
  const changes = fragment().get("changes");
  if (whole !== null) {
    return unlessDamaged(() => wholeZip(fromBase64(whole)));
  }
  if (changes !== null) {
    const bundled = await assets.bytes("scripts.zip");
    return unlessDamaged(() => packFromChanges(fromBase64(changes), bundled));
  }
  return undefined;
}

function unlessDamaged(read: () => Uint8Array): Uint8Array | undefined {
  try {
    return read();
  } catch {
    showNotice(words()["damaged-link"]);
    return undefined;
  }
}

function wholeZip(bytes: Uint8Array): Uint8Array {
  const end = new TextDecoder("latin1").decode(bytes).lastIndexOf(ZIP_END.signature);
  if (end < 0 || end + ZIP_END.length > bytes.length) {
    throw new Error("the zip has no end");
  }
  return bytes;
}
