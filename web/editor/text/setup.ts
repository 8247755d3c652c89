// How the text is edited and coloured.
import { acceptCompletion, autocompletion, closeBrackets } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { json } from "@codemirror/legacy-modes/mode/javascript";
import { lintGutter } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Format } from "../../engine/edit-format";
import type { Name } from "../../engine/edit-types";
import { completions } from "./completion";
import { marks } from "./marks";

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "#7f89a3", fontStyle: "italic" },
  { tag: tags.string, color: "#a5dfb4" },
  { tag: tags.propertyName, color: "#9db4e8" },
  { tag: [tags.number, tags.atom], color: "#ffcf7d" },
]);

export function textExtensions(format: Format, names: () => Name[]): Extension {
  return [
    history({ minDepth: 1000 }),
    lineNumbers(),
    lintGutter(),
    highlightSpecialChars(),
    StreamLanguage.define({ ...json, tokenTable: { property: tags.propertyName } }),
    syntaxHighlighting(COLOURS),
    bracketMatching(),
    closeBrackets(),
    indentOnInput(),
    search({ top: true }),
    autocompletion({ override: [completions(format, names)], icons: false }),
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      ...defaultKeymap,
      ...historyKeymap,
      ...searchKeymap,
    ]),
    marks,
    EditorView.lineWrapping,
    EditorView.darkTheme.of(true),
    EditorView.contentAttributes.of({ "aria-label": "The table's text" }),
  ];
}
