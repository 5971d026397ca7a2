// Puts a pack in a link, and a link in a QR code.

import { generate } from "lean-qr";
import type { Edition } from "../app.ts";
import { toBase64Url } from "../base64.ts";
import { element } from "../dom.ts";
import { words } from "../words/index.ts";
import { changesIn } from "./changes.ts";

/** Browsers take longer links, but mail and chat programs seldom do. */
const LARGEST_PACK_IN_LINK = 48_000;
/** What the largest QR code holds. */
const LONGEST_IN_QR_CODE = 2953;
/** Beyond this, a laptop shows each square of the code with under two pixels. */
const EASY_TO_SCAN = 1500;

export function linkTo(pack: Uint8Array, site: string): string | null {
  return pack.length > LARGEST_PACK_IN_LINK ? null : `${site}#pack=${toBase64Url(pack)}`;
}

export async function qrCodeFor(pack: Uint8Array, edition: Edition): Promise<HTMLCanvasElement | null> {
  const whole = linkTo(pack, edition.site);
  if (whole === null) {
    return null;
  }
  const link = whole.length <= EASY_TO_SCAN ? whole : ((await shortLinkTo(pack, edition)) ?? whole);
  if (link.length > LONGEST_IN_QR_CODE) {
    return null;
  }
  const canvas = element("canvas", { role: "img", "aria-label": words().qrCode });
  generate(link).toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255] });
  return canvas;
}

async function shortLinkTo(pack: Uint8Array, edition: Edition): Promise<string | null> {
  // One page has no such file, and the link serves without a code.
  const bundled = await edition.assets.bytes("scripts.zip").catch(() => null);
  const changes = bundled && changesIn(pack, bundled);
  return changes && `${edition.site}#changes=${toBase64Url(changes)}`;
}
