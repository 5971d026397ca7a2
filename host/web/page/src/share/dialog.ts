// Offers the level in play as a QR code, a link, a pack and one page.

import type { Edition } from "../app.ts";
import { button, buttonRow, closeButton, element } from "../dom.ts";
import { sentenceFor } from "../notices.ts";
import type { Level, Player } from "../player.ts";
import { words } from "../words/index.ts";
import { download, downloadPack } from "./download.ts";
import { linkTo, qrCodeFor } from "./link.ts";
import { makeOnePage } from "./one-page.ts";

export async function openShareDialog(player: Player, edition: Edition): Promise<void> {
  const level = player.level();
  if (!level) {
    return;
  }
  const pack = player.pack();
  const link = linkTo(pack, edition.site);
  const qrCode = await qrCodeFor(pack, edition);

  const dialog = element("dialog", { id: "share", "aria-label": words().share });
  const status = element("p", { role: "status" });
  const close = closeButton(() => dialog.close());
  dialog.append(element("header", {}, element("h2", {}, level.title), close));
  if (link === null) {
    dialog.append(element("p", {}, words().tooLargeForLink));
  } else {
    const advice = qrCode ? words().scan : words().tooLargeForQr;
    dialog.append(qrCode ?? "", element("p", {}, advice), ...linkControls(link, level, status));
  }
  const licences = element("a", { href: edition.licences(), target: "_blank" }, words().licences);
  dialog.append(fileButtons(player, level, edition, status), status, element("p", {}, licences));

  dialog.addEventListener("close", () => dialog.remove());
  // Back leaves the level that this is about.
  addEventListener("popstate", () => dialog.close(), { once: true });
  // A second press may have come while the code was being made.
  document.getElementById("share")?.remove();
  document.body.append(dialog);
  dialog.showModal();
}

function linkControls(link: string, level: Level, status: HTMLElement): HTMLElement[] {
  const field = element("input", { readonly: "", value: link, "aria-label": words().link });
  field.addEventListener("focus", () => field.select());

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      status.textContent = words().copied;
    } catch {
      field.focus();
      status.textContent = words().copyYourself;
    }
  }

  function send(): void {
    // It also rejects when the player thinks better of it.
    navigator.share({ title: level.title, url: link }).catch(console.warn);
  }

  const row = buttonRow(button(words().copyLink, () => void copy(), "primary"));
  if ("share" in navigator) {
    row.append(button(words().send, send));
  }
  return [field, row];
}

function fileButtons(player: Player, level: Level, edition: Edition, status: HTMLElement): HTMLElement {
  let isBusy = false;

  async function save(work: () => void | Promise<void>): Promise<void> {
    if (isBusy) {
      return;
    }
    isBusy = true;
    status.textContent = words().preparing;
    try {
      await work();
      status.textContent = words().downloaded;
    } catch (error) {
      status.textContent = sentenceFor(error);
    }
    isBusy = false;
  }

  async function downloadPage(): Promise<void> {
    download(player, await makeOnePage(player, level, edition), "html", "text/html");
  }

  const row = buttonRow(button(words().downloadPack, () => void save(() => downloadPack(player))));
  if (!edition.isOnePage) {
    row.append(button(words().downloadPage, () => void save(downloadPage)));
  }
  return row;
}
