// CodeMirror as a script is edited in.

import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { rhai } from "./rhai.ts";

const theme = EditorView.theme({
  "&": { height: "100%", background: "var(--paper)", fontSize: "15px" },
  // iOS zooms in on smaller text when it takes the focus.
  "@media (pointer: coarse)": { ".cm-content": { fontSize: "16px" } },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace", lineHeight: "1.5" },
  // A line that wraps goes on further in, so that it does not look like the next.
  ".cm-line": { paddingLeft: "calc(6ch + 4px)", textIndent: "-6ch" },
  ".cm-gutters": { background: "var(--paper)", color: "var(--soft-ink)", border: "none" },
  ".cm-activeLine": { background: "transparent" },
  "&.cm-focused .cm-activeLine": { background: "#f5b92122" },
  ".cm-lintRange-error": { backgroundColor: "#d6453d26" },
  ".cm-tooltip": { background: "white", border: "1px solid var(--sand)", borderRadius: "8px" },
  ".cm-tooltip.cm-completionInfo": { padding: "0" },
});

export const setup: Extension = [
  rhai,
  theme,
  lineNumbers(),
  lintGutter(),
  history(),
  highlightActiveLine(),
  bracketMatching(),
  closeBrackets(),
  indentOnInput(),
  EditorView.lineWrapping,
  // Otherwise Tab leaves the editor, so that a keyboard is never trapped in it.
  keymap.of([{ key: "Tab", run: acceptCompletion }]),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
];
