// Sentences that stay over the game until they are closed.

import { closeButton, element, part } from "./dom.ts";

const shown = new Set<string>();

export function showNotice(sentence: string): void {
  if (shown.has(sentence)) {
    return;
  }
  shown.add(sentence);
  const notice = element("div", { class: "notice" }, element("p", {}, sentence));
  const close = () => {
    shown.delete(sentence);
    notice.remove();
  };
  notice.append(closeButton(close));
  part("notices").append(notice);
}

/** What to tell the player about something that was thrown. */
export function sentenceFor(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
