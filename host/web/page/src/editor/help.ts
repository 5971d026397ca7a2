// Completions and hover help, from the words of the game's manifest.

import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { hoverTooltip, type Tooltip } from "@codemirror/view";
import { element } from "../dom.ts";
import type { Word } from "../player.ts";
import { keywords } from "./rhai.ts";

const ICONS: Record<Word["kind"], string> = {
  function: "function",
  verb: "method",
  read: "property",
  event: "interface",
  field: "property",
  rule: "class",
};

export function help(vocabulary: () => Word[]): Extension {
  return [
    autocompletion({ override: [(context) => complete(context, vocabulary())] }),
    hoverTooltip((view, position) => explain(view.state, position, vocabulary())),
  ];
}

function followsDot(state: EditorState, start: number): boolean {
  const before = state.sliceDoc(Math.max(0, start - 2), start);
  return before.endsWith(".") && before !== "..";
}

/** The words that may start at that place. */
function wordsAt(state: EditorState, start: number, vocabulary: Word[]): Word[] {
  const isMember = (word: Word) => word.kind === "read" || word.kind === "verb";
  const wantsMember = followsDot(state, start);
  return vocabulary.filter((word) => isMember(word) === wantsMember);
}

function isProse(state: EditorState, position: number): boolean {
  const { name } = syntaxTree(state).resolveInner(position, -1);
  return name === "string" || name === "comment";
}

function complete(context: CompletionContext, vocabulary: Word[]): CompletionResult | null {
  const { state, pos } = context;
  const from = context.matchBefore(/\w+/)?.from ?? pos;
  const isAfterDot = followsDot(state, from);
  const isWanted = from < pos || isAfterDot || context.explicit;
  const isNumber = /^\d/.test(state.sliceDoc(from, pos));
  if (!isWanted || isNumber || isProse(state, pos)) {
    return null;
  }
  const options = wordsAt(state, from, vocabulary).map(completionOf);
  if (!isAfterDot) {
    options.push(...keywords.map((label) => ({ label, type: "keyword", boost: -1 })));
  }
  return { from, options, validFor: /^\w*$/ };
}

function completionOf(word: Word): Completion {
  return { label: word.name, type: ICONS[word.kind], info: () => card([word]) };
}

function explain(state: EditorState, position: number, vocabulary: Word[]): Tooltip | null {
  const range = state.wordAt(position);
  if (!range || isProse(state, range.to)) {
    return null;
  }
  const name = state.sliceDoc(range.from, range.to);
  const meanings = wordsAt(state, range.from, vocabulary).filter((word) => word.name === name);
  if (meanings.length === 0) {
    return null;
  }
  return { pos: range.from, end: range.to, above: true, create: () => ({ dom: card(meanings) }) };
}

function card(meanings: Word[]): HTMLElement {
  const lines = meanings.flatMap((word) => [element("code", {}, word.signature), word.help]);
  return element("div", { class: "word-help" }, ...lines);
}
