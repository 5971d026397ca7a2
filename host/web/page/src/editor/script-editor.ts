// The text of one script, which reaches the game after a pause in typing.

import { setDiagnostics } from "@codemirror/lint";
import { EditorView } from "@codemirror/view";
import { sentenceFor } from "../notices.ts";
import type { Player, Problem, Script, Word } from "../player.ts";
import { help } from "./help.ts";
import { diagnosticOf } from "./problems.ts";
import { setup } from "./setup.ts";

const PAUSE_MS = 500;

export class ScriptEditor {
  readonly view: EditorView;
  private readonly path: string;
  /** The text that the program last told of. */
  private reported: string;
  /** The text that the program has, or is about to tell of. */
  private kept: string;
  private timer: number | undefined;

  constructor(
    private readonly player: Player,
    script: Script,
    vocabulary: () => Word[],
  ) {
    this.path = script.path;
    this.reported = script.text;
    const onUpdate = EditorView.updateListener.of((update) => {
      if (update.docChanged) {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.flush(), PAUSE_MS);
      }
    });
    const label = EditorView.contentAttributes.of({ "aria-label": script.path });
    this.view = new EditorView({ doc: script.text, extensions: [setup, help(vocabulary), label, onUpdate] });
    this.kept = this.text();
  }

  /** Hands over what was typed, without waiting for the pause. */
  flush(): void {
    clearTimeout(this.timer);
    const text = this.text();
    if (text === this.kept) {
      return;
    }
    try {
      this.player.edit(this.path, text);
      this.kept = text;
    } catch (error) {
      this.player.toast(sentenceFor(error));
    }
  }

  destroy(): void {
    clearTimeout(this.timer);
    this.view.destroy();
  }

  revert(): void {
    this.flush();
    this.reported = this.kept;
    this.player.revert(this.path);
  }

  /** Takes up a change that came from elsewhere, such as a revert, and marks the problems. */
  follow(script: Script, problems: Problem[]): void {
    const isTyping = this.text() !== this.kept;
    const isNews = script.text !== this.reported && script.text !== this.kept;
    this.reported = script.text;
    if (isTyping) {
      return;
    }
    if (isNews) {
      this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: script.text } });
      this.kept = this.text();
    }
    const own = problems.filter((problem) => problem.path === this.path);
    const diagnostics = own.map((problem) => diagnosticOf(problem, this.view.state.doc));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  goTo(problem: Problem): void {
    const { from } = diagnosticOf(problem, this.view.state.doc);
    this.view.dispatch({ selection: { anchor: from }, scrollIntoView: true });
    this.view.focus();
  }

  private text(): string {
    return this.view.state.doc.toString();
  }
}
