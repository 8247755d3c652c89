// Marks the selected parts' entries, and folds away embedded pictures and sounds.
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Span } from "../../engine/edit-types";
import { element } from "../../ui/dom";
import { fileSize } from "../widgets/words";

export const LONGEST_SHOWN = 1000;
const BASE_64 = /[A-Za-z0-9+/=]+/g;
const ENTRY = Decoration.mark({ class: "selected-entry" });

export const highlight = StateEffect.define<Span[]>();

const entries = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marked, { effects, changes }) {
    const spans = effects.find((effect) => effect.is(highlight))?.value as Span[] | undefined;
    const distinct = spans && [...new Map(spans.map((span) => [span.from, span])).values()];
    return distinct
      ? Decoration.set(
          distinct.map(({ from, to }) => ENTRY.range(from, to)),
          true,
        )
      : marked.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

class Folded extends WidgetType {
  constructor(readonly length: number) {
    super();
  }

  override eq(other: Folded): boolean {
    return other.length === this.length;
  }

  toDOM(): HTMLElement {
    return element("span", { className: "folded" }, `${fileSize(this.length)} of data`);
  }
}

function foldData(doc: Text): DecorationSet {
  const folds = [];
  let start = 0;
  for (const line of doc.iterLines()) {
    for (const { 0: run, index } of line.length > LONGEST_SHOWN ? line.matchAll(BASE_64) : []) {
      if (run.length > LONGEST_SHOWN) {
        const fold = Decoration.replace({ widget: new Folded(run.length) });
        folds.push(fold.range(start + index, start + index + run.length));
      }
    }
    start += line.length + 1;
  }
  return Decoration.set(folds);
}

const data = StateField.define<DecorationSet>({
  create: ({ doc }) => foldData(doc),
  update: (folds, { docChanged, newDoc }) => (docChanged ? foldData(newDoc) : folds),
  provide: (field) => [
    EditorView.decorations.from(field),
    EditorView.atomicRanges.of((view) => view.state.field(field)),
  ],
});

export const marks = [entries, data];
