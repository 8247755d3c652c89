// Paints the lower canvas: the engine's pictures, and the grid.
import type { Outline, Point } from "../../engine/edit-types";
import type { Workspace } from "../model/workspace";
import type { Pen } from "./pen";
import type { Layer } from "./pictures";

/** In snapping steps. */
const GRID_LINES = [
  { every: 5, colour: "#ffffff28" },
  { every: 20, colour: "#ffffff58" },
];

export function paintLayer(pen: Pen, layer: Layer, [x, y]: Point = [0, 0]): void {
  if (layer.region) {
    const [left, top, right, bottom] = layer.region;
    const { scale } = pen.view;
    const isPixelArt = layer.density === 1 && scale * devicePixelRatio > 1.5;
    const corner = pen.place([left + x, top + y]);
    pen.context.imageSmoothingEnabled = !isPixelArt;
    pen.context.drawImage(layer.canvas, ...corner, (right - left) * scale, (bottom - top) * scale);
  }
}

function gridLines([width, height]: Point, spacing: number): Outline[] {
  const along = (length: number) =>
    Array.from({ length: Math.ceil(length / spacing) }, (_, i) => i * spacing);
  return [
    ...along(width).map((x) => [x, 0, x, height]),
    ...along(height).map((y) => [0, y, width, y]),
  ].map((points) => ({ points, closed: false }));
}

export function paintTable(pen: Pen, { pictures, source, scene }: Workspace): void {
  const { size } = source.facts.value;
  pen.fill(pen.box([0, 0, ...size]), "#161a26");
  for (const layer of pictures.version.value > 0 ? pictures.layers : []) {
    paintLayer(pen, layer);
  }
  for (const { every, colour } of scene.showGrid.value ? GRID_LINES : []) {
    pen.stroke(pen.path(gridLines(size, every * scene.step.value)), colour, 1);
  }
}
