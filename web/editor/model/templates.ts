// The tables to start from, and the palette's pictures.
import starter from "packed:tools/starter.pinball";
import blank from "packed:web/editor/blank.pinball";
import { unpack } from "../../engine/bytes";
import { applyEdits, TableText } from "../../engine/edit";
import type { Point, TablePicture } from "../../engine/edit-types";
import { notify } from "../../ui/notices";
import { retitle } from "./commands";
import type { Workspace } from "./workspace";

const SAMPLE_PLACE: Point = [270, 330];
const SAMPLE_PIXELS = 96;
const FLOOR_GRAIN = 16;
const SAMPLE_FLOOR = { rect: [0, 0, 514, 860], fill: "#39415a" };

export async function templateText(name: "blank" | "starter"): Promise<string> {
  return new TextDecoder().decode(await unpack(name === "blank" ? blank : starter));
}

/** Gives it an id of its own, so that it shares no table's high scores. */
export function startFrom(workspace: Workspace, text: string, title: string): void {
  const template = new TableText(workspace.engine, text);
  const id = `table-${[...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(16)).join("")}`;
  const change = template.checked(
    template.sequence(
      (table) => table.set(["id"], id),
      (table) => retitle(table, title),
    ),
  );
  template.close();
  if (change.refusal) {
    notify(change.refusal);
    return;
  }
  workspace.open({ name: "", bytes: new TextEncoder().encode(applyEdits(text, change.edits)) });
}

/** Some kinds of part, such as a sensor, are unseen, so their pictures are only floor. */
function ifVisible(picture: TablePicture | undefined): TablePicture | undefined {
  const differs = (value: number, index: number) =>
    Math.abs(value - (picture?.rgba[index % 4] ?? 0)) > FLOOR_GRAIN;
  return picture?.rgba.some(differs) ? picture : undefined;
}

export async function drawSamples({
  engine,
  analyst,
  format,
}: Workspace): Promise<Map<string, TablePicture | undefined>> {
  const table = new TableText(engine, await templateText("blank"));
  const text = applyEdits(table.text, table.set(["art", "floor"], SAMPLE_FLOOR).edits);
  table.close();
  const types = format.kinds.map(({ type }) => type);
  const pictures = await analyst.samples(text, types, SAMPLE_PLACE, SAMPLE_PIXELS);
  return new Map(types.map((type, index) => [type, ifVisible(pictures[index])]));
}
