// Draws the table's points on a canvas, with sizes in screen pixels.
import type { Box, Outline, Point } from "../../engine/edit-types";
import type { View } from "./viewport";

export const INK = {
  selected: "#ffb52e",
  light: "#ffffff",
  dark: "#0b0d14",
  fault: "#ff5a4d",
  ball: "#8fe3ff",
  easy: "#6ee7a0",
  fair: "#ffe27a",
  hard: "#ff9d7a",
};

const LABEL_HEIGHT = 17;

export class Pen {
  /** The screen's boxes that have a label in them. */
  private readonly labelled: Box[] = [];

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly view: View,
  ) {
    context.lineJoin = context.lineCap = "round";
    context.font = "600 11px system-ui, sans-serif";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  place([x, y]: Point): Point {
    const { scale, origin } = this.view;
    return [origin[0] + x * scale, origin[1] + y * scale];
  }

  path(outlines: Outline[]): Path2D {
    const path = new Path2D();
    for (const { points, closed } of outlines) {
      for (let i = 0; i < points.length; i += 2) {
        path[i === 0 ? "moveTo" : "lineTo"](
          ...this.place([points[i] as number, points[i + 1] as number]),
        );
      }
      if (closed) {
        path.closePath();
      }
    }
    return path;
  }

  line(points: number[]): Path2D {
    return this.path([{ points, closed: false }]);
  }

  box([left, top, right, bottom]: Box): Path2D {
    return this.path([
      { points: [left, top, right, top, right, bottom, left, bottom], closed: true },
    ]);
  }

  circle(at: Point, radius: number): Path2D {
    const path = new Path2D();
    path.arc(...this.place(at), radius, 0, 2 * Math.PI);
    return path;
  }

  stroke(path: Path2D, colour: string, width: number, dash: number[] = []): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.setLineDash(dash);
    this.context.stroke(path);
  }

  /** With a dark edge, so that it shows on any art. */
  trace(path: Path2D, colour: string, width: number, dash: number[] = []): void {
    this.stroke(path, "#0008", width + 2, dash);
    this.stroke(path, colour, width, dash);
  }

  fill(path: Path2D, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill(path);
  }

  write(text: string, at: Point, colour: string): void {
    this.context.fillStyle = colour;
    const [x, y] = this.place(at);
    this.context.fillText(text, x, y + 0.5);
  }

  /** At the first of the places that no other label covers, raised by so many pixels. */
  label(text: string, places: Point[], colour: string, rise = 0): void {
    const half = this.context.measureText(text).width / 2 + 6;
    const boxes = places.map((place): Box => {
      const [x, y] = this.place(place);
      return [x - half, y - rise - LABEL_HEIGHT / 2, x + half, y - rise + LABEL_HEIGHT / 2];
    });
    const box = boxes.find((a) =>
      this.labelled.every((b) => a[2] < b[0] || a[0] > b[2] || a[3] < b[1] || a[1] > b[3]),
    );
    if (box) {
      const pill = new Path2D();
      pill.roundRect(box[0], box[1], 2 * half, LABEL_HEIGHT, LABEL_HEIGHT / 2);
      this.fill(pill, `${INK.dark}e6`);
      this.context.fillStyle = colour;
      this.context.fillText(text, box[0] + half, box[1] + LABEL_HEIGHT / 2 + 0.5);
      this.labelled.push(box);
    }
  }
}
