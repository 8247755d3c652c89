// The table: its text, the engine's reading of that, and what is selected. CodeMirror holds the text
// and the one history, so every change from the canvas or a form is a transaction.
import { isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { batch, computed, type Signal, signal } from "@preact/signals";
import { difference, type EditExports, TableText } from "../../engine/edit";
import type { Format } from "../../engine/edit-format";
import type { Box, Change, FloorArt, Span, TableFacts } from "../../engine/edit-types";
import type { Engine } from "../../engine/engine";
import { clearNotices, notify } from "../../ui/notices";
import { highlight } from "../text/marks";
import { textExtensions } from "../text/setup";
import { capitalised } from "../widgets/words";

const TYPING_PAUSE_MS = 200;
const NO_FACTS: TableFacts = {
  id: "",
  name: "",
  size: [514, 860],
  mirrorX: 237,
  ballRadius: 13.5,
  colours: {},
};

export interface Revision {
  text: string;
  /** All of the picture that differs from the last revision's, if that is known. */
  changed?: Box;
}

export class Source {
  readonly view = new EditorView();
  /** Follows every keystroke. */
  readonly text = signal("");
  /** Comes just before each reading, so that workers need not wait for that. */
  readonly revision = signal<Revision>({ text: "" });
  /** The latest reading, for showing. To make a change, use `current`. */
  readonly table: Signal<TableText>;
  /** These two are from the last text that had them. */
  readonly facts = signal(NO_FACTS);
  readonly lastValid = signal<string | undefined>(undefined);
  readonly history = signal({ undo: false, redo: false });
  readonly names = computed(() => this.table.value.names());
  private readonly selection = signal<number[]>([]);
  readonly selected = computed(() =>
    this.selection.value.flatMap((index) => this.table.value.parts[index] ?? []),
  );
  private readonly artIndex = signal<number | undefined>(undefined);
  /** A piece of the floor's art, which is selected alone. */
  readonly selectedArt = computed(() =>
    this.artIndex.value === undefined
      ? undefined
      : this.table.value.floorArt.find(({ index }) => index === this.artIndex.value),
  );
  private typingTimer = 0;

  constructor(
    private readonly engine: Engine<EditExports>,
    private readonly format: Format,
  ) {
    this.table = signal(new TableText(engine, ""));
  }

  /** The reading of the text as it is now, even in the middle of typing. */
  get current(): TableText {
    this.read();
    return this.table.peek();
  }

  get selectedIndices(): number[] {
    return this.selected.value.map(({ index }) => index);
  }

  /** Starts a new history. If the text has a mistake, `lastValid` is what to show meanwhile. */
  open(doc: string, lastValid?: string): void {
    const extensions = [
      textExtensions(this.format, () => this.knownNames),
      EditorView.updateListener.of((update) => this.follow(update)),
    ];
    const earlier = lastValid === undefined ? undefined : new TableText(this.engine, lastValid);
    earlier?.close();
    clearNotices();
    this.view.setState(EditorState.create({ doc, extensions }));
    batch(() => {
      this.text.value = this.view.state.doc.toString();
      this.history.value = { undo: false, redo: false };
      this.selection.value = [];
      this.artIndex.value = undefined;
      this.lastValid.value = earlier?.valid ? lastValid : undefined;
      this.facts.value = earlier?.facts ?? NO_FACTS;
      this.knownNames = [];
      this.revision.value = { text: this.text.value };
      this.replaceReading();
    });
  }

  /** Makes it one step of the history, or else says why not. Any parts that it adds are selected. */
  apply(change: Change, changed?: Box): boolean {
    if (change.refusal) {
      notify(change.refusal);
      return false;
    }
    const count = this.table.value.parts.length;
    const entries = this.selected.value.map(({ entry }) => entry.from + 1);
    const step = this.view.state.update({
      changes: change.edits,
      annotations: isolateHistory.of("full"),
    });
    this.view.dispatch(step);
    this.read(changed);
    const table = this.table.value;
    if (table.parts.length !== count) {
      const kept = entries.map((offset) => step.changes.mapPos(offset));
      const offsets = table.parts.length > count && change.added.length > 0 ? change.added : kept;
      this.select(offsets.flatMap((offset) => table.partsAt(offset)));
    }
    return true;
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  /** Goes back to the last text that had no mistake. That can be undone. */
  revert(): void {
    const { text } = this.current;
    this.apply({ edits: [difference(text, this.lastValid.value ?? text)], added: [] });
  }

  /** Selects them on the canvas, and shows the first in the text. */
  select(parts: number[]): void {
    this.setSelection([...new Set(parts)]);
    this.revealSelection();
  }

  selectArt(art: FloorArt | undefined): void {
    this.setSelection([], art);
    this.revealSelection();
  }

  reveal({ from, to }: Span): void {
    const end = this.view.state.doc.length;
    const selection = { anchor: Math.min(from, end), head: Math.min(to, end) };
    const effects = EditorView.scrollIntoView(selection.anchor, { y: "nearest", yMargin: 120 });
    this.view.dispatch({ selection, effects });
  }

  /** While a key is half typed the text has no names, and completion needs them most. */
  private knownNames: ReturnType<TableText["names"]> = [];

  private follow({ state, docChanged, transactions }: ViewUpdate): void {
    const was = (...events: string[]) =>
      transactions.some((transaction) => events.some((event) => transaction.isUserEvent(event)));
    if (docChanged) {
      clearNotices();
      this.text.value = state.doc.toString();
      this.history.value = { undo: undoDepth(state) > 0, redo: redoDepth(state) > 0 };
      clearTimeout(this.typingTimer);
      this.typingTimer = window.setTimeout(() => this.selectAtCursor(), TYPING_PAUSE_MS);
    }
    if (docChanged && was("undo", "redo")) {
      const count = this.table.value.parts.length;
      if (this.current.parts.length !== count || this.artIndex.value !== undefined) {
        this.selectAtCursor();
      }
    } else if (was("select")) {
      this.selectAtCursor();
    }
  }

  private selectAtCursor(): void {
    const table = this.current;
    const { from, to } = this.view.state.selection.main;
    const inside = table.parts.filter(({ entry }) => entry.from < to && entry.to > from);
    const parts = from === to ? table.partsAt(from) : inside.map(({ index }) => index);
    const holds = (art: FloorArt) => art.from <= from && to <= art.to;
    this.setSelection(parts, parts.length > 0 ? undefined : table.floorArt.find(holds));
  }

  private get selectedSpans(): Span[] {
    const art = this.selectedArt.value;
    return art ? [art] : this.selected.value.map(({ entry }) => entry);
  }

  private setSelection(parts: number[], art?: FloorArt): void {
    batch(() => {
      this.selection.value = parts;
      this.artIndex.value = art?.index;
    });
    this.view.dispatch({ effects: highlight.of(this.selectedSpans) });
  }

  private revealSelection(): void {
    const [first] = this.selectedSpans;
    if (first) {
      this.reveal({ from: first.from, to: first.from });
    }
  }

  private read(changed?: Box): void {
    clearTimeout(this.typingTimer);
    const text = this.text.peek();
    if (text !== this.table.peek().text) {
      this.revision.value = { text, changed };
      this.replaceReading();
    }
  }

  private replaceReading(): void {
    const old = this.table.peek();
    const table = new TableText(this.engine, this.text.peek());
    batch(() => {
      this.table.value = table;
      this.facts.value = table.facts ?? this.facts.value;
      this.lastValid.value = table.valid ? table.text : this.lastValid.value;
    });
    old.close();
    this.knownNames =
      table.valid || this.knownNames.length === 0 ? this.names.value : this.knownNames;
    const end = table.text.length;
    const diagnostics = table.problems.map(({ from, to, error, message }) => ({
      from: Math.min(from, end),
      to: Math.min(to, end),
      severity: error ? ("error" as const) : ("warning" as const),
      message: capitalised(message),
    }));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }
}
