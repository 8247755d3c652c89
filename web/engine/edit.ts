// A table's text, as the engine reads it, and the edits that each operation makes to it.
import { ChangeSet } from "@codemirror/state";
import type { EditExports } from "./edit-exports";
import { Offsets } from "./edit-offsets";
import type * as Edit from "./edit-types";
import type { Box, Change, Json, JsonPath, Part, Point, Span, TextEdit } from "./edit-types";
import { type Engine, notNull } from "./engine";
import type { Pointer } from "./exports";

export type { EditExports };

interface ChangeReply {
  edits: (TextEdit & { entryAt?: number })[];
  refusal?: string;
}

/** Each takes out one use of what was removed, so this is far more than any table needs. */
const MOST_MENDS = 400;

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  const pieces = edits.map(({ from, insert }, i) => text.slice(edits[i - 1]?.to, from) + insert);
  return pieces.join("") + text.slice(edits.at(-1)?.to);
}

/** The one edit that turns a text into another, leaving the ends that they share. */
export function difference(before: string, after: string): TextEdit {
  const shortest = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shortest && before[from] === after[from]) {
    from++;
  }
  while (from + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) {
    tail++;
  }
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

/** On one line, spaced as the shipped tables are. */
function write(value: Json): string {
  if (Array.isArray(value)) {
    return `[${value.map(write).join(", ")}]`;
  }
  if (value === null || typeof value !== "object") {
    return JSON.stringify(value);
  }
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return `{${members.map(([key, member]) => `${write(key)}: ${write(member)}`).join(", ")}}`;
}

/** One version of the text. It never changes: make another after each edit, and close this one. */
export class TableText {
  readonly problems: Edit.Problem[];
  readonly valid: boolean;
  readonly facts: Edit.TableFacts | undefined;
  private readonly c: EditExports;
  private readonly offsets: Offsets;
  private opened: Pointer;
  private partList: Part[] | undefined;
  private artList: Edit.FloorArt[] | undefined;

  constructor(
    private readonly engine: Engine<EditExports>,
    readonly text: string,
  ) {
    this.c = engine.exports;
    this.offsets = new Offsets(text);
    this.opened = notNull(engine.withBytes(new TextEncoder().encode(text), this.c.source_open));
    const problems = engine.reply<Edit.Problem[]>(this.c.source_problems(this.pointer));
    this.problems = problems.map((problem) => this.inUnits(problem));
    this.valid = !problems.some(({ error }) => error);
    this.facts = this.optional(this.c.source_facts(this.pointer));
  }

  close(): void {
    this.c.source_close(this.opened);
    this.opened = 0;
  }

  /** Empty if an element has an error. Errors in later sections, such as the rules, do no harm. */
  get parts(): Part[] {
    this.partList ??= this.engine.reply<Part[]>(this.c.source_parts(this.pointer)).map((part) => ({
      ...part,
      entry: this.inUnits(part.entry),
      within: part.within.map((origin) => this.inUnits(origin)),
    }));
    return this.partList;
  }

  /** From the back to the front. Empty while the text has an error. */
  get floorArt(): Edit.FloorArt[] {
    this.artList ??= this.engine
      .reply<Edit.FloorArt[]>(this.c.source_floor_art(this.pointer))
      .map((art) => this.inUnits(art));
    return this.artList;
  }

  /** The likeliest first. */
  pick(at: Point, reach: number): number[] {
    return this.engine.reply(this.c.source_pick(this.pointer, ...at, reach));
  }

  /** Those that lie wholly inside. */
  pickBox(box: Box): number[] {
    return this.engine.reply(this.c.source_pick_box(this.pointer, ...box));
  }

  partsAt(offset: number): number[] {
    return this.engine.reply(this.c.source_parts_at(this.pointer, this.offsets.toBytes(offset)));
  }

  handles(part: number): Edit.Handle[] {
    return this.engine.reply(this.c.source_handles(this.pointer, part));
  }

  spotAt(offset: number): Edit.Spot | undefined {
    const reply = this.c.source_spot_at(this.pointer, this.offsets.toBytes(offset));
    const spot = this.optional<Edit.Spot>(reply);
    return spot && this.inUnits(spot);
  }

  locate(path: JsonPath): Span | undefined {
    const span = this.find<Span>(path, false);
    return span && this.inUnits(span);
  }

  /** As written, but with keys in lower case. */
  get(path: JsonPath): Json | undefined {
    return this.find<{ value: Json }>(path, true)?.value;
  }

  names(): Edit.Name[] {
    const names = this.engine.reply<Edit.Name[]>(this.c.source_names(this.pointer));
    return [...new Map(names.map((name) => [`${name.space} ${name.name}`, name])).values()];
  }

  /**
   * Put the part under the pointer first: if its mirror image is there too, the first leads. Here and
   * in `turn` and `flip`, parts take along their markers, and whatever joins them or stands on them.
   */
  move(parts: number[], by: Point): Change {
    return this.onParts(parts, (...selection) => this.c.source_move_joined(...selection, ...by));
  }

  turn(parts: number[], degrees: number, about: Point): Change {
    return this.onParts(parts, (...selection) =>
      this.c.source_turn_joined(...selection, degrees, ...about),
    );
  }

  /** Reflects them in the upright line at x. */
  flip(parts: number[], x: number): Change {
    return this.onParts(parts, (...selection) => this.c.source_flip_joined(...selection, x));
  }

  /** Gives them a mirror image, or takes it away. */
  mirror(parts: number[]): Change {
    return this.onParts(parts, this.c.source_mirror);
  }

  copy(parts: number[], by: Point): Change {
    return this.onParts(parts, (...selection) => this.c.source_copy(...selection, ...by));
  }

  remove(parts: number[]): Change {
    return this.onParts(parts, this.c.source_remove);
  }

  drag(part: number, handle: number, to: Point): Change {
    return this.change(this.c.source_drag_joined(this.pointer, part, handle, ...to));
  }

  addPoint(part: number, at: Point): Change {
    return this.change(this.c.source_add_point(this.pointer, part, ...at));
  }

  removePoint(part: number, handle: number): Change {
    return this.change(this.c.source_remove_point(this.pointer, part, handle));
  }

  add(type: string, at: Point): Change {
    return this.withTexts([type], (text) => this.c.source_add(this.pointer, text, ...at));
  }

  placeArt(index: number, { by = [0, 0], degrees = 0, factor = 1 }: Edit.ArtMotion): Change {
    return this.change(this.c.source_place_art(this.pointer, index, ...by, degrees, factor));
  }

  /** The name is the entry's as it is written, with its # and its side. */
  rename(part: number, name: string): Change {
    return this.withTexts([name], (text) => this.c.source_rename(this.pointer, part, text));
  }

  /** Makes any missing parents. Undefined removes the value. */
  set(path: JsonPath, value: Json | undefined): Change {
    return this.withTexts([write(path), value === undefined ? "" : write(value)], (steps, json) =>
      this.c.source_set(this.pointer, steps, json),
    );
  }

  /** Makes the list if there is none. Without an index, the value goes last. */
  insert(list: JsonPath, value: Json, index = -1): Change {
    return this.withTexts([write(list), write(value)], (steps, json) =>
      this.c.source_insert(this.pointer, steps, json, index),
    );
  }

  /** As `outlane embed`. A large photograph or long music takes a second or more. */
  embed(fileName: string, bytes: Uint8Array, options: Edit.EmbedOptions = {}): Edit.Embedding {
    return this.engine.withBytes(bytes, (block, size) =>
      this.withTexts([fileName, JSON.stringify(options)], (name, json) =>
        this.c.source_embed(this.pointer, name, json, block, size),
      ),
    );
  }

  recipes(): Edit.Recipe[] {
    return this.engine.reply(this.c.source_recipes(this.pointer));
  }

  /** An answer that has several choices lists them between spaces. */
  applyRecipe(id: string, answers: string[]): Change {
    return this.withTexts([id, JSON.stringify(answers)], (name, list) =>
      this.c.source_apply_recipe(this.pointer, name, list),
    );
  }

  addDrawing(shapes: Edit.DrawnShape[], as: "art" | "walls"): Change {
    return this.withTexts([write(shapes as Json)], (list) =>
      this.c.source_add_drawing(this.pointer, list, Number(as === "walls")),
    );
  }

  /** Several operations as one, each made on the result of the last. One refusal refuses all. */
  sequence(...steps: ((text: TableText) => Change)[]): Change {
    return this.compose((text, index) => steps[index]?.(text));
  }

  /** The change, or a refusal if it would bring an error to a table that has none. */
  checked(change: Change): Change {
    return this.compose((text, index) => {
      const error = this.valid ? text.problems.find(({ error }) => error) : undefined;
      const refused = error && {
        edits: [],
        added: [],
        refusal: `That will not do: ${error.message}.`,
      };
      return index === 0 ? change : refused;
    });
  }

  /** A removal, with all that referred to what it removes. `mends` counts those places. */
  mended(removal: Change): Change & { mends: number } {
    let mends = 0;
    const change = this.compose((text, index) => {
      mends = Math.max(index - 1, 0);
      if (index === 0) {
        return removal;
      }
      const goesOn = this.valid && !text.valid && index <= MOST_MENDS;
      return goesOn ? text.change(this.c.source_mend(text.pointer)) : undefined;
    });
    return { ...change, mends };
  }

  /**
   * The parts with the shapes that a move, turn or drag would give them. Only the elements are read,
   * so it is quick enough for every frame. A part that stays put is the same object as before.
   */
  preview(change: Change): Part[] {
    const edits = change.edits.map(({ from, to, insert }) => ({
      from: this.offsets.toBytes(from),
      to: this.offsets.toBytes(to),
      insert,
    }));
    const parts = [...this.parts];
    const shapes = this.engine.withText(JSON.stringify(edits), (json) =>
      this.optional<Part[]>(this.c.source_preview(this.pointer, json)),
    );
    for (const shape of shapes ?? []) {
      parts[shape.index] = { ...parts[shape.index], ...shape };
    }
    return parts;
  }

  /** Asks for a change to each result in turn, until there is none. */
  private compose(next: (text: TableText, index: number) => Change | undefined): Change {
    let total = ChangeSet.empty(this.text.length);
    let added: number[] = [];
    for (let index = 0, { text } = this; ; index++) {
      const current = text === this.text ? this : new TableText(this.engine, text);
      const change = next(current, index);
      if (current !== this) {
        current.close();
      }
      if (!change) {
        break;
      }
      if (change.refusal) {
        return change;
      }
      const changes = ChangeSet.of(change.edits, text.length, "\n");
      total = total.compose(changes);
      added = [...added.map((offset) => changes.mapPos(offset, 1)), ...change.added];
      text = applyEdits(text, change.edits);
    }
    const edits: TextEdit[] = [];
    total.iterChanges((from, to, _from, _to, inserted) =>
      edits.push({ from, to, insert: inserted.toString() }),
    );
    return { edits, added };
  }

  private get pointer(): Pointer {
    if (this.opened === 0) {
      throw new Error("This version of the text has been closed.");
    }
    return this.opened;
  }

  private optional<Shape>(reply: Pointer): Shape | undefined {
    return this.engine.reply<Shape | null>(reply) ?? undefined;
  }

  private inUnits<Item extends Span>(item: Item): Item {
    return { ...item, from: this.offsets.toUnits(item.from), to: this.offsets.toUnits(item.to) };
  }

  private find<Shape>(path: JsonPath, withValue: boolean): Shape | undefined {
    return this.engine.withText(write(path), (steps) =>
      this.optional(this.c.source_find(this.pointer, steps, Number(withValue))),
    );
  }

  private onParts(
    parts: number[],
    operate: (source: Pointer, parts: Pointer, count: number) => Pointer,
  ): Change {
    return this.engine.withBytes(new Uint8Array(Int32Array.from(parts).buffer), (block) =>
      this.change(operate(this.pointer, block, parts.length)),
    );
  }

  private withTexts(
    [first, second = ""]: [string, string?],
    operate: (first: Pointer, second: Pointer) => Pointer,
  ): Change {
    return this.engine.withText(first, (firstText) =>
      this.engine.withText(second, (secondText) => this.change(operate(firstText, secondText))),
    );
  }

  private change(pointer: Pointer): Change {
    const { edits: replied, ...rest } = this.engine.reply<ChangeReply>(pointer);
    const change: Change = { edits: [], added: [], ...rest };
    let growth = 0;
    for (const { entryAt, ...inBytes } of replied) {
      const edit = this.inUnits(inBytes);
      change.edits.push(edit);
      if (entryAt !== undefined) {
        change.added.push(edit.from + growth + entryAt);
      }
      growth += edit.insert.length - (edit.to - edit.from);
    }
    return change;
  }
}
