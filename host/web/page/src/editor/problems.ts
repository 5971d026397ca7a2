// Finds the place of a script's problem in its text.

import type { Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { Problem } from "../player.ts";

export function diagnosticOf(problem: Problem, text: Text): Diagnostic {
  const line = text.line(Math.min(Math.max(problem.line, 1), text.lines));
  // A problem counts characters, and CodeMirror UTF-16 units, of which an emoji has two.
  const characters = [...line.text];
  const offset = (count: number) => line.from + characters.slice(0, count).join("").length;
  const start = Math.max(problem.column - 1, 0);
  const end = start + Math.max(problem.length, 1);
  return { from: offset(start), to: offset(end), severity: "error", message: problem.message };
}
