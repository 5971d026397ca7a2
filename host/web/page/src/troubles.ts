// Tells the player what went wrong, and offers what may help.

import { fragment } from "./address.ts";
import { button } from "./dom.ts";
import { showNotice } from "./notices.ts";
import type { Trouble } from "./player.ts";
import { setEditsAside } from "./runtime/start.ts";
import { showStopped } from "./splash.ts";
import { words } from "./words/index.ts";

const told = new Set<Trouble>();

export function tellOf(trouble: Trouble, isRunning: boolean): void {
  const sentence = words()[trouble];
  const reload = button(words().reload, () => location.reload(), "primary");
  switch (trouble) {
    case "storage-forbidden":
    case "storage-full":
      // Each move would bring it back.
      if (!told.has(trouble)) {
        showNotice(sentence);
      }
      break;
    case "download-failed":
      if (isRunning) {
        showNotice(sentence);
      } else {
        showStopped(sentence, [reload]);
      }
      break;
    case "no-webgl":
      showStopped(isRunning ? words()["lost-context"] : sentence, [reload]);
      break;
    case "crashed":
      showStopped(sentence, [reload, button(words().reloadWithoutEdits, reloadWithoutEdits)]);
      break;
  }
  told.add(trouble);
}

function reloadWithoutEdits(): void {
  // The script at fault may be the link's own, which would stop the program again.
  if (fragment().has("pack") || fragment().has("changes")) {
    history.replaceState(null, "", location.pathname);
  }
  void setEditsAside().finally(() => location.reload());
}
