// Points and boxes.
import type { Box, Point } from "../../engine/edit-types";

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const times = ([x, y]: Point, factor: number): Point => [x * factor, y * factor];
export const distance = (a: Point, b: Point): number => Math.hypot(...minus(a, b));
export const roundTo = (value: number, step: number): number => Math.round(value / step) * step;
export const middle = (box: Box): Point => [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
export const area = (box: Box): number => (box[2] - box[0]) * (box[3] - box[1]);
export const holds = (box: Box, [x, y]: Point): boolean =>
  x >= box[0] && y >= box[1] && x <= box[2] && y <= box[3];

/** Degrees clockwise from straight up. */
export function heading([x, y]: Point): number {
  return (Math.atan2(x, -y) * 180) / Math.PI;
}

export function toward(degrees: number, length: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [length * Math.sin(angle), -length * Math.cos(angle)];
}

/** Undefined if there are none. */
export function joinBoxes(boxes: (Box | undefined)[]): Box | undefined {
  return boxes.reduce<Box | undefined>(
    (a, b) =>
      a && b
        ? [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])]
        : (a ?? b),
    undefined,
  );
}

/** From a list of x and y in turn. */
export function pointAt(points: number[], index: number): Point {
  return [points[2 * index] ?? 0, points[2 * index + 1] ?? 0];
}
