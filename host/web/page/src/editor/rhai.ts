// Rhai's colours, comments and indentation.

import { HighlightStyle, indentUnit, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { simpleMode } from "@codemirror/legacy-modes/mode/simple-mode";
import { tags } from "@lezer/highlight";

const KEYWORDS = "break catch const continue do else fn for if in let loop return switch this throw try until while";

export const keywords = KEYWORDS.split(" ");

// The mode drops a pattern's `u` flag, so letters beyond ASCII are given as a range.
const NAME = "[A-Za-z_\\u00c0-\\uffff][\\w\\u00c0-\\uffff]*";

const mode = simpleMode({
  start: [
    { regex: /\/\/.*/, token: "comment" },
    { regex: /\/\*/, token: "comment", push: "comment" },
    { regex: /"(?:[^\\"]|\\.)*"?/, token: "string" },
    { regex: /'(?:[^\\']|\\.)+'/, token: "string" },
    { regex: /`/, token: "string", push: "template" },
    { regex: /0[box][\da-f_]+|\d[\d_]*(?:\.\d[\d_]*)?(?:e[-+]?\d+)?/i, token: "number" },
    { regex: /(?:true|false)\b/, token: "bool" },
    { regex: new RegExp(`(?:${keywords.join("|")})\\b`), token: "keyword" },
    { regex: new RegExp(`${NAME}(?=\\s*\\()`), token: "builtin" },
    { regex: new RegExp(`${NAME}(?=\\s*:)`), token: "propertyName" },
    { regex: new RegExp(NAME), token: "variableName" },
    { regex: /[{[(]/, indent: true },
    { regex: /[}\])]/, dedent: true },
  ],
  comment: [
    { regex: /\/\*/, token: "comment", push: "comment" },
    { regex: /\*\//, token: "comment", pop: true },
    { regex: /./, token: "comment" },
  ],
  template: [
    { regex: /`/, token: "string", pop: true },
    { regex: /[^`]+/, token: "string" },
  ],
  languageData: { commentTokens: { line: "//" }, indentOnInput: /^\s*[}\])]$/ },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--soft-ink)", fontStyle: "italic" },
  { tag: tags.string, color: "var(--green)" },
  { tag: [tags.number, tags.bool], color: "var(--red)", fontWeight: "bold" },
  { tag: tags.keyword, color: "var(--purple)", fontWeight: "bold" },
  { tag: tags.standard(tags.variableName), color: "var(--teal)", fontWeight: "bold" },
  { tag: tags.propertyName, color: "var(--orange)" },
]);

export const rhai = [StreamLanguage.define(mode), syntaxHighlighting(colours), indentUnit.of("    ")];
