// Paints what the engine has found: shot lines with their windows, traps and gaps, and balls in flight.
import type { Flight, Point, ShotLine } from "../../engine/edit-types";
import { difficulty } from "../model/analysis";
import { distance, plus, pointAt, times } from "../model/geometry";
import type { Workspace } from "../model/workspace";
import { throwTip } from "./gestures";
import { INK, type Pen } from "./pen";
import { MARKER_RADIUS } from "./presses";

const FRAMES_PER_MS = 0.06;
/** A replayed ball stays for this many frames at the end of its path. */
const LINGER_FRAMES = 60;
const TRAIL_FRAMES = 40;
/** Where a window may be written, in ball radii along its line. */
const LABEL_DISTANCES = [19, 16, 22, 13, 25, 10, 28, 7];

/** In a smaller view, all the labels together would hide the table. */
const LEAST_BALL_FOR_LABELS = 7.5;

function pointAlong(points: number[], length: number): Point {
  let left = length;
  for (let i = 1; 2 * i < points.length; i++) {
    const [from, to] = [pointAt(points, i - 1), pointAt(points, i)];
    const step = distance(from, to);
    if (step > left) {
      return plus(times(from, 1 - left / step), times(to, left / step));
    }
    left -= step;
  }
  return pointAt(points, points.length / 2 - 1);
}

/** Each shot's widest window, and every window of a selected part. */
function paintShots(pen: Pen, { analysis, source }: Workspace): void {
  const all = analysis.shots.value?.lines ?? [];
  const selected = new Set(source.selected.value.map(({ name }) => name));
  const isBest = (line: ShotLine) =>
    line ===
    all.filter(({ shot }) => shot === line.shot).sort((a, b) => b.milliseconds - a.milliseconds)[0];
  const chosen = all.filter(({ shot }) => selected.has(shot));
  const rest = all.filter((line) => !selected.has(line.shot) && isBest(line));
  const colour = ({ milliseconds }: ShotLine) => INK[difficulty(milliseconds)];
  for (const line of rest) {
    pen.stroke(pen.line(line.points), `${colour(line)}${chosen.length > 0 ? "50" : "a0"}`, 1.25);
  }
  for (const line of chosen) {
    pen.trace(pen.line(line.points), colour(line), 2);
  }
  const { ballRadius } = source.facts.value;
  const hasRoom = ballRadius * pen.view.scale >= LEAST_BALL_FOR_LABELS;
  for (const line of chosen.length > 0 || !hasRoom ? chosen : rest) {
    const places = LABEL_DISTANCES.map((radii) => pointAlong(line.points, radii * ballRadius));
    pen.label(`${line.milliseconds} ms`, places, colour(line));
  }
}

function paintThrow(pen: Pen, { analysis }: Workspace): void {
  const thrown = analysis.thrown.value;
  if (thrown) {
    pen.stroke(pen.line(analysis.flight.value?.points ?? []), `${INK.ball}c0`, 1.5, [1, 4]);
    pen.trace(pen.line([...thrown.at, ...throwTip(thrown.at, thrown.velocity)]), INK.ball, 2);
    pen.fill(pen.circle(thrown.at, 4), INK.ball);
  }
}

function paintBall(pen: Pen, { points }: Flight, frame: number, radius: number): void {
  const last = Math.min(frame, points.length / 2 - 1);
  const at = pointAt(points, last);
  const [x, y] = pen.place(at);
  const size = radius * pen.view.scale;
  const steel = pen.context.createRadialGradient(x - size / 3, y - size / 3, 0, x, y, size);
  steel.addColorStop(0, "#fff");
  steel.addColorStop(0.5, "#c3c9d6");
  steel.addColorStop(1, "#4b5368");
  pen.trace(
    pen.line(points.slice(2 * Math.max(0, last - TRAIL_FRAMES), 2 * last + 2)),
    INK.ball,
    2,
  );
  pen.context.fillStyle = steel;
  pen.context.fill(pen.circle(at, size));
}

export function paintLines(pen: Pen, workspace: Workspace): void {
  paintThrow(pen, workspace);
  if (workspace.scene.showShots.value) {
    paintShots(pen, workspace);
  }
}

/** Returns whether a ball is still moving. */
export function paintHazards(pen: Pen, { analysis, source }: Workspace): boolean {
  pen.context.globalAlpha = analysis.searching.value ? 0.45 : 1;
  for (const { at, kind } of analysis.hazards.value) {
    const marker = pen.circle(at, MARKER_RADIUS);
    pen.fill(marker, kind === "gap" ? INK.fair : INK.fault);
    pen.stroke(marker, INK.dark, 2);
    pen.write("!", at, INK.dark);
  }
  pen.context.globalAlpha = 1;
  const replay = analysis.replay.value;
  const frame = Math.floor((performance.now() - (replay?.since ?? 0)) * FRAMES_PER_MS);
  const count = (replay?.flight.points.length ?? 0) / 2;
  if (!replay || count === 0 || frame > count + LINGER_FRAMES) {
    return false;
  }
  paintBall(pen, replay.flight, frame, source.facts.value.ballRadius);
  return true;
}
