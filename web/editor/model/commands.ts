// What buttons and keys do to the table.
import type { TableText } from "../../engine/edit";
import type { Change, Json, JsonPath, Point } from "../../engine/edit-types";
import { notify } from "../../ui/notices";
import { counted } from "../widgets/words";
import { joinBoxes, middle, times } from "./geometry";
import type { Source } from "./source";

const TURN_DEGREES = 15;
/** In ball radii. */
const COPY_OFFSET: Point = [2, 2];

function centre(source: Source): Point {
  return middle(joinBoxes(source.selected.value.map(({ bounds }) => bounds)) ?? [0, 0, 0, 0]);
}

export function nudge(source: Source, by: Point): void {
  source.apply(source.current.move(source.selectedIndices, by));
}

/** Clockwise. */
export function turn(source: Source, steps: number): void {
  source.apply(source.current.turn(source.selectedIndices, steps * TURN_DEGREES, centre(source)));
}

export function flip(source: Source): void {
  source.apply(source.current.flip(source.selectedIndices, centre(source)[0]));
}

export function mirror(source: Source): void {
  const table = source.current;
  source.apply(table.mended(table.mirror(source.selectedIndices)));
}

export function duplicate(source: Source): void {
  const table = source.current;
  const by = times(COPY_OFFSET, Math.round(source.facts.value.ballRadius));
  source.apply(table.checked(table.copy(source.selectedIndices, by)));
}

export function selectAll(source: Source): void {
  source.select(source.current.parts.filter((part) => !part.generated).map(({ index }) => index));
}

function applyRemoval(source: Source, removal: Change): void {
  const change = source.current.mended(removal);
  if (!change.refusal) {
    source.select([]);
  }
  if (source.apply(change) && change.mends > 0) {
    notify(
      `It was also taken out of ${counted(change.mends, "place")} in the rules. Undo brings it all back.`,
    );
  }
}

export function remove(source: Source): void {
  applyRemoval(source, source.current.remove(source.selectedIndices));
}

export function removeEntry(source: Source, path: JsonPath): void {
  applyRemoval(source, source.current.set(path, undefined));
}

/** Refuses a value that would break the table. Undefined removes it. */
export function setValue(source: Source, path: JsonPath, value: Json | undefined): void {
  const table = source.current;
  source.apply(table.checked(table.set(path, value)));
}

/** Changes the table's name, and the floor's lettering where that spells it. */
export function retitle(table: TableText, title: string): Change {
  const floor = table.get(["art", "floor"]);
  const old = table.get(["name"]);
  const letterings = (Array.isArray(floor) ? floor : [])
    .map((_, index): JsonPath => ["art", "floor", index, "text"])
    .filter((path) => old !== undefined && table.get(path) === old);
  return table.sequence(
    ...[["name"], ...letterings].map((path) => (text: TableText) => text.set(path, title)),
  );
}
