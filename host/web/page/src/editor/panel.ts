// The panel beside the game: its scripts, what is wrong with them, and what bots make of them.

import { button, buttonRow, closeButton, element } from "../dom.ts";
import type { Level, Player, Problem, Script } from "../player.ts";
import { words } from "../words/index.ts";
import { ScriptEditor } from "./script-editor.ts";
import { fileName, Tabs } from "./tabs.ts";

export interface Actions {
  share: () => void;
  download: () => void;
}

export class EditorPanel {
  private readonly panel = element("aside", { id: "editor" });
  private readonly tabs = new Tabs((path) => this.select(path));
  private readonly page = element("div", { role: "tabpanel" });
  private readonly status = element("div", { role: "status" });
  private readonly revert = button("", () => this.editors.get(this.selected)?.revert());
  private readonly download = button("", () => this.afterFlush(this.actions.download));
  private readonly share = button("", () => this.afterFlush(this.actions.share), "primary");
  private readonly closer = closeButton(() => this.close());
  /** By path. Each keeps its own undo history and cursor. */
  private readonly editors = new Map<string, ScriptEditor>();
  private level: Level | null = null;
  private selected = "";
  private opener: Element | null = null;
  /** What is on show, so that a frame that changes nothing leaves the focus and a screen reader alone. */
  private shown = { scripts: "", status: "" };

  constructor(
    private readonly player: Player,
    private readonly actions: Actions,
  ) {
    const header = element("header", {}, this.tabs.list, this.closer);
    const footer = element("footer", {}, this.status, buttonRow(this.revert, this.download, this.share));
    this.panel.append(header, this.page, footer);
    this.panel.addEventListener("focusout", () => this.flush());
    document.addEventListener("visibilitychange", () => this.flush());
    player.onChange(() => this.refresh());
  }

  /** Opens on that script, or else on the one that was last shown. */
  open(path: string | null): void {
    if (!this.panel.isConnected) {
      this.opener = document.activeElement;
      document.body.append(this.panel);
    }
    this.player.measureBalance();
    this.select(path ?? this.selected);
    // On a phone, the keyboard would cover the game before anything was read.
    if (matchMedia("(pointer: fine)").matches) {
      this.editors.get(this.selected)?.view.focus();
    }
  }

  private close(): void {
    this.flush();
    this.panel.remove();
    this.discardEditors();
    if (this.opener instanceof HTMLElement) {
      this.opener.focus();
    }
  }

  /** Another level may have other scripts at the same paths. */
  private discardEditors(): void {
    const editors = [...this.editors.values()];
    this.editors.clear();
    for (const editor of editors) {
      editor.destroy();
    }
    this.shown.scripts = "";
  }

  private flush(): void {
    this.editors.get(this.selected)?.flush();
  }

  private afterFlush(action: () => void): void {
    this.flush();
    action();
  }

  private select(path: string): void {
    this.flush();
    this.selected = path;
    this.refresh();
  }

  private refresh(): void {
    if (!this.panel.isConnected) {
      return;
    }
    const level = this.player.level();
    const script = level?.scripts.find((script) => script.path === this.selected) ?? level?.scripts[0];
    if (!level || !script) {
      this.close();
      return;
    }
    const isAnotherLevel = level.game !== this.level?.game || level.name !== this.level.name;
    this.level = level;
    this.selected = script.path;
    if (isAnotherLevel) {
      this.discardEditors();
      this.player.measureBalance();
    }
    this.showScript(level, script);
    this.showStatus(level.problems[0]);
  }

  private showScript(level: Level, script: Script): void {
    const wanted = JSON.stringify([script.path, level.scripts, level.problems, this.player.language()]);
    if (wanted === this.shown.scripts) {
      return;
    }
    this.shown.scripts = wanted;
    const editor = this.editorFor(script);
    if (this.page.firstChild !== editor.view.dom) {
      this.page.replaceChildren(editor.view.dom);
    }
    editor.follow(script, level.problems);
    this.tabs.show(level, script.path);
    this.revert.disabled = !script.isEdited;
    this.showLabels();
  }

  private editorFor(script: Script): ScriptEditor {
    const vocabulary = () => this.level?.words ?? [];
    const editor = this.editors.get(script.path) ?? new ScriptEditor(this.player, script, vocabulary);
    this.editors.set(script.path, editor);
    return editor;
  }

  private showLabels(): void {
    this.panel.setAttribute("aria-label", words().editor);
    this.closer.setAttribute("aria-label", words().close);
    this.revert.textContent = words().revert;
    this.download.textContent = words().downloadPack;
    this.share.textContent = words().share;
  }

  private showStatus(problem: Problem | undefined): void {
    const balance = this.player.balance() ?? words().measuring;
    const wanted = JSON.stringify(problem ?? balance);
    if (wanted !== this.shown.status) {
      this.shown.status = wanted;
      this.status.replaceChildren(problem ? this.problemButton(problem) : balance);
    }
  }

  private problemButton(problem: Problem): HTMLElement {
    const { path } = problem;
    if (path === null) {
      return element("span", { class: "problem" }, `⚠ ${problem.message}`);
    }
    const line = element("button", { class: "problem" }, `⚠ ${fileName(path)}:${problem.line}: ${problem.message}`);
    line.addEventListener("click", () => {
      this.select(path);
      this.editors.get(path)?.goTo(problem);
    });
    return line;
  }
}
