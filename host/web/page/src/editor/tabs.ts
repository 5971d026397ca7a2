// A tab for each script.

import { element } from "../dom.ts";
import type { Level, Script } from "../player.ts";
import { words } from "../words/index.ts";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export class Tabs {
  readonly list = element("div", { role: "tablist" });

  constructor(private readonly onSelect: (path: string) => void) {}

  show(level: Level, selected: string): void {
    const hadFocus = this.list.contains(document.activeElement);
    this.list.replaceChildren();
    for (const script of level.scripts) {
      const isSelected = script.path === selected;
      const tab = this.tabFor(script, level, isSelected);
      this.list.append(tab);
      if (isSelected && hadFocus) {
        tab.focus();
      }
    }
    this.list.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private tabFor(script: Script, level: Level, isSelected: boolean): HTMLElement {
    const attributes = {
      role: "tab",
      title: script.path,
      tabindex: isSelected ? "0" : "-1",
      "aria-selected": String(isSelected),
    };
    // A level often has a rule of its own name.
    const name = script === level.scripts[0] ? words().level : fileName(script.path).replace(/\.rhai$/, "");
    const tab = element("button", attributes, name);
    if (level.problems.some((problem) => problem.path === script.path)) {
      tab.append(" ", element("span", { role: "img", "aria-label": words().hasProblem }, "⚠"));
    } else if (script.isEdited) {
      tab.append(" ", element("span", { role: "img", "aria-label": words().edited }, "●"));
    }
    tab.addEventListener("click", () => this.onSelect(script.path));
    tab.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      const next = step && level.scripts.at((level.scripts.indexOf(script) + step) % level.scripts.length);
      if (next) {
        this.onSelect(next.path);
      }
    });
    return tab;
  }
}
