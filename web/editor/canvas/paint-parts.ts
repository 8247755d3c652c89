// Paints the selection, its handles, and the parts that are being dragged or added.
import type { Handle } from "../../engine/edit-types";
import { middle, minus } from "../model/geometry";
import type { Workspace } from "../model/workspace";
import { plainly } from "../widgets/words";
import { paintLayer } from "./paint-table";
import { INK, type Pen } from "./pen";
import { type Ghost, REACH, type Shape } from "./scene";

const HANDLE_RADIUS = REACH > 10 ? 7 : 4.5;
const DASH = [4, 4];

const outlinesOf = (pen: Pen, shapes: Shape[]) =>
  pen.path(shapes.flatMap(({ outlines }) => outlines));

function paintGhost(pen: Pen, { pictures }: Workspace, { pairs, slides }: Ghost): void {
  pen.fill(
    outlinesOf(
      pen,
      pairs.map(({ before }) => before),
    ),
    "#0b0d14a0",
  );
  for (const { before, after } of pairs) {
    const path = pen.path(after.outlines);
    if (slides) {
      pen.context.save();
      pen.context.clip(path);
      for (const layer of pictures.layers) {
        paintLayer(pen, layer, minus(middle(after.bounds), middle(before.bounds)));
      }
      pen.context.restore();
    } else {
      pen.fill(path, `${INK.selected}40`);
    }
  }
  pen.trace(
    outlinesOf(
      pen,
      pairs.map(({ after }) => after),
    ),
    INK.selected,
    1.5,
  );
}

function paintHandle(pen: Pen, { kind, at, anchor, value }: Handle): void {
  if (anchor && kind !== "radius" && kind !== "width") {
    pen.trace(pen.line([...anchor, ...at]), kind === "height" ? INK.ball : "#fffa", 1);
  }
  const dot = pen.circle(at, kind === "control" ? HANDLE_RADIUS - 1 : HANDLE_RADIUS);
  pen.fill(
    dot,
    kind === "height" || kind === "control"
      ? INK.ball
      : kind === "heading"
        ? INK.selected
        : INK.light,
  );
  pen.stroke(dot, INK.dark, 1.5);
  if (kind === "height") {
    pen.label(String(value), [at], INK.ball, 16);
  }
}

function paintSelection(pen: Pen, { source, scene }: Workspace): void {
  const selected = source.selected.value;
  const entries = new Set(selected.map(({ entry }) => entry.from));
  // An entry's other copies change with it.
  const copies = source.table.value.parts.filter(
    (part) => entries.has(part.entry.from) && !selected.includes(part),
  );
  pen.stroke(outlinesOf(pen, copies), `${INK.selected}c0`, 1, DASH);
  pen.trace(outlinesOf(pen, selected), INK.selected, 2);
  const box = scene.bounds.value;
  const turnAt = scene.turnHandle.value;
  if (box && turnAt) {
    pen.stroke(pen.box(box), "#fff6", 1, DASH);
    paintHandle(pen, {
      id: -1,
      kind: "heading",
      at: turnAt,
      anchor: [turnAt[0], turnAt[1] < box[1] ? box[1] : box[3]],
    });
  }
  if (box && scene.sizeHandle.value) {
    pen.trace(pen.box(box), INK.selected, 1.5);
    paintHandle(pen, { id: -1, kind: "width", at: scene.sizeHandle.value });
  }
  for (const handle of scene.handles.value) {
    paintHandle(pen, handle);
  }
}

function paintPointer(pen: Pen, { source, scene }: Workspace): void {
  const { size, mirrorX, ballRadius } = source.facts.value;
  const { landing, marquee, readout, tool } = scene;
  if (scene.centred.value) {
    pen.stroke(pen.line([mirrorX, 0, mirrorX, size[1]]), "#ff6bd6", 1);
  }
  if (marquee.value) {
    pen.fill(pen.box(marquee.value), `${INK.selected}20`);
    pen.stroke(pen.box(marquee.value), INK.selected, 1);
  }
  if (landing.value && tool.value.kind === "add") {
    const radius = Math.max(10, 1.5 * ballRadius * pen.view.scale);
    pen.fill(pen.circle(landing.value, radius), `${INK.selected}50`);
    pen.trace(pen.circle(landing.value, radius), INK.selected, 1.5, DASH);
    pen.label(plainly(tool.value.type), [landing.value], INK.light, radius + 14);
  }
  if (readout.value) {
    pen.label(readout.value.text, [readout.value.at], INK.light, 2 * REACH + 14);
  }
}

export function paintParts(pen: Pen, workspace: Workspace): void {
  const { source, scene, isUnseen } = workspace;
  const { parts, valid } = source.table.value;
  const listed = (indices: number[]) => indices.flatMap((index) => parts[index] ?? []);
  // Sensors and the like have no picture, but must still be found.
  const unseen = parts.filter(({ type }) => isUnseen(type));
  pen.stroke(outlinesOf(pen, unseen), "#fff8", 1, [2, 3]);
  if (!valid) {
    // The picture is an old one, but the parts can still be moved.
    pen.stroke(outlinesOf(pen, parts), "#fff7", 1);
  }
  pen.trace(outlinesOf(pen, listed(scene.hovered.value)), INK.light, 1.5);
  if (scene.ghost.value) {
    paintGhost(pen, workspace, scene.ghost.value);
  } else if (scene.chooser.value) {
    const chosen = outlinesOf(pen, listed(scene.chooser.value.chosen));
    pen.fill(chosen, `${INK.selected}40`);
    pen.trace(chosen, INK.selected, 2);
  } else {
    paintSelection(pen, workspace);
  }
  paintPointer(pen, workspace);
}
