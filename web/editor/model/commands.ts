// What buttons and keys do to the table.
import type { TableText } from "../../engine/edit";
import type { Change, Json, JsonPath, Part, Point } from "../../engine/edit-types";
import { notify } from "../../ui/notices";
import { counted } from "../widgets/words";
import { distance, holds, joinBoxes, middle, plus, times } from "./geometry";
import type { Source } from "./source";

const TURN_DEGREES = 15;
/** In ball radii: where a copy may go, the nearest first. */
const COPY_OFFSETS = [2, 4, 6, 8].flatMap((far): Point[] => [
  [far, far],
  [-far, far],
  [far, -far],
  [-far, -far],
]);
/** In ball radii. Large parts, such as ramps, may lie across each other. */
const MOST_COPY_ROOM = 6;

function centre(source: Source): Point {
  return middle(joinBoxes(source.selected.value.map(({ bounds }) => bounds)) ?? [0, 0, 0, 0]);
}

export function nudge(source: Source, by: Point): void {
  const table = source.current;
  const art = source.selectedArt.value;
  source.apply(art ? table.placeArt(art.index, { by }) : table.move(source.selectedIndices, by));
}

/** Clockwise. */
export function turn(source: Source, steps: number): void {
  const table = source.current;
  const art = source.selectedArt.value;
  const degrees = steps * TURN_DEGREES;
  source.apply(
    art
      ? table.placeArt(art.index, { degrees })
      : table.turn(source.selectedIndices, degrees, centre(source)),
  );
}

export function flip(source: Source): void {
  source.apply(source.current.flip(source.selectedIndices, centre(source)[0]));
}

export function mirror(source: Source): void {
  const table = source.current;
  source.apply(table.mended(table.mirror(source.selectedIndices)));
}

/** Whether a copy of the part there would be on the table, and clear of the others of its kind. */
function hasRoom({ facts, table }: Source, { bounds, type }: Part, by: Point): boolean {
  const { size, ballRadius } = facts.value;
  const [left, top, right, bottom] = bounds;
  const room = Math.min(right - left, bottom - top, MOST_COPY_ROOM * ballRadius);
  const at = plus(middle(bounds), by);
  const isOnTable = (corner: Point) => holds([0, 0, ...size], plus(corner, by));
  return (
    isOnTable([left, top]) &&
    isOnTable([right, bottom]) &&
    table.value.parts.every(
      (other) => other.type !== type || distance(middle(other.bounds), at) > room,
    )
  );
}

export function duplicate(source: Source): void {
  const table = source.current;
  const offsets = COPY_OFFSETS.map((by) => times(by, Math.round(source.facts.value.ballRadius)));
  const originals = source.selected.value.filter(({ entry }) => !entry.mirrored);
  const by =
    offsets.find((by) => originals.every((part) => hasRoom(source, part, by))) ??
    (offsets[0] as Point);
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
  const table = source.current;
  const art = source.selectedArt.value;
  applyRemoval(source, art ? table.set(art.path, undefined) : table.remove(source.selectedIndices));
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
