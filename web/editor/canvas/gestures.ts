// What each kind of drag does. Points are the table's.
import { applyEdits, type TableText } from "../../engine/edit";
import type { Change, Handle, Part, Point } from "../../engine/edit-types";
import { notify } from "../../ui/notices";
import {
  distance,
  heading,
  holds,
  joinBoxes,
  middle,
  minus,
  plus,
  roundTo,
  times,
  toward,
} from "../model/geometry";
import type { Workspace } from "../model/workspace";
import type { Ghost } from "./scene";

export interface Gesture {
  /** With `free`, it does not snap. */
  move(to: Point, free: boolean): void;
  finish(): void;
  cancel?(): void;
}

const ANGLE_STEP = 5;
/** A thrown ball covers the length of the drag in this many seconds. */
const THROW_SECONDS = 0.09;
const FASTEST_THROW_RADII = 300;

export const figure = (value: number) => String(Math.round(value * 10) / 10);

/** Without pairs, the engine works out which parts change, and the analysis follows. */
type Operation = (
  table: TableText,
  to: Point,
  free: boolean,
) => [Change, readout: string, pairs?: Ghost["pairs"]];

function changedParts(table: TableText, change: Change): Ghost["pairs"] {
  return table
    .preview(change)
    .map((after) => ({ before: table.parts[after.index] as Part, after }))
    .filter(({ before, after }) => before !== after);
}

/** Shows what the operation would do, always from the text that it began with, and then does it. */
export function editing(
  { source, scene, analysis }: Workspace,
  slides: boolean,
  operate: Operation,
): Gesture {
  const table = source.current;
  let change: Change | undefined;
  const cancel = () => {
    scene.ghost.value = undefined;
    analysis.endDrag();
    analysis.refresh();
  };
  return {
    cancel,
    move(to, free) {
      if (table !== source.table.value || change?.refusal) {
        return;
      }
      const [next, text, pairs] = operate(table, to, free);
      change = next;
      if (next.refusal) {
        notify(next.refusal);
        return;
      }
      scene.ghost.value = { pairs: pairs ?? changedParts(table, next), slides, held: true };
      scene.readout.value = { at: to, text };
      if (!pairs) {
        void analysis.follow(() => applyEdits(table.text, next.edits));
      }
    },
    finish() {
      const ghost = scene.ghost.value;
      if (!ghost || !change?.edits.length || table !== source.table.value) {
        return cancel();
      }
      // If no outline has changed, as with a ramp's height, all of the picture is drawn again.
      const reaches = ghost.pairs.flatMap(({ before, after }) => [before.reach, after.reach]);
      analysis.endDrag();
      source.apply(change, joinBoxes(reaches));
      scene.ghost.value = { ...ghost, held: false };
    },
  };
}

/** The part that was grabbed leads, and its own place is what snaps. */
export function moving(workspace: Workspace, grabbed: Part, from: Point): Gesture {
  const { source, scene } = workspace;
  const parts = [
    grabbed.index,
    ...source.selectedIndices.filter((index) => index !== grabbed.index),
  ];
  const handles = source.current.handles(grabbed.index);
  const place =
    handles.find(({ kind }) => kind === "point")?.at ??
    handles[0]?.anchor ??
    middle(grabbed.bounds);
  return editing(workspace, true, (table, to, free) => {
    const target = scene.snap(plus(place, minus(to, from)), free);
    return [table.move(parts, minus(target, place)), target.map(figure).join(", ")];
  });
}

function angle({ scene }: Workspace, degrees: number, free: boolean): number {
  return roundTo(degrees, scene.snapping.value && !free ? ANGLE_STEP : 1);
}

export function sweptAngle(
  workspace: Workspace,
  about: Point,
  from: Point,
  to: Point,
  free: boolean,
): number {
  const swept = heading(minus(to, about)) - heading(minus(from, about));
  return angle(workspace, ((swept + 540) % 360) - 180, free);
}

export function turning(workspace: Workspace, about: Point, from: Point): Gesture {
  const parts = workspace.source.selectedIndices;
  return editing(workspace, false, (table, to, free) => {
    const degrees = sweptAngle(workspace, about, from, to, free);
    return [table.turn(parts, degrees, about), `${degrees}°`];
  });
}

/** Where a handle goes for that place of the pointer, and the figure to show. */
function handleTarget(
  workspace: Workspace,
  handle: Handle,
  to: Point,
  free: boolean,
): [Point, string] {
  const anchor = handle.anchor ?? handle.at;
  const direction = heading(minus(to, anchor));
  if (handle.kind === "heading") {
    const degrees = (angle(workspace, direction, free) + 360) % 360;
    return [plus(anchor, toward(degrees, distance(to, anchor))), `${degrees}°`];
  }
  if (handle.kind === "height") {
    const height = Math.max(0, Math.round(anchor[1] - to[1]));
    return [[anchor[0], anchor[1] - height], `height ${height}`];
  }
  if (handle.value !== undefined) {
    const share = handle.kind === "width" ? 2 : 1;
    const size = roundTo(share * distance(to, anchor), free ? 0.1 : 1);
    return [plus(anchor, toward(direction, size / share)), `${handle.kind} ${figure(size)}`];
  }
  const point = workspace.scene.snap(to, free);
  return [point, point.map(figure).join(", ")];
}

export function reshaping(workspace: Workspace, part: Part, handle: Handle, from: Point): Gesture {
  return editing(workspace, false, (table, to, free) => {
    const [target, readout] = handleTarget(
      workspace,
      handle,
      plus(handle.at, minus(to, from)),
      free,
    );
    return [table.drag(part.index, handle.id, target), readout];
  });
}

export function boxing({ source, scene }: Workspace, from: Point, adds: boolean): Gesture {
  const table = source.current;
  const kept = adds ? source.selectedIndices : [];
  return {
    move(to) {
      scene.marquee.value = [...from, ...to];
      const inside = source.current.pickBox([...from, ...to]);
      scene.hovered.value = inside.filter((index) => !table.parts[index]?.generated);
    },
    finish() {
      source.select([...kept, ...scene.hovered.value]);
      scene.hovered.value = [];
    },
  };
}

export function panning({ viewport }: Workspace, from: Point): Gesture {
  return { move: (to) => viewport.pan(times(minus(to, from), viewport.scale)), finish() {} };
}

/** With no drag, the ball is simply let go. */
export function throwing({ source, analysis }: Workspace, at: Point): Gesture {
  const fastest = FASTEST_THROW_RADII * source.facts.value.ballRadius;
  let velocity: Point = [0, 0];
  return {
    move(to) {
      velocity = toward(
        heading(minus(to, at)),
        Math.min(distance(to, at) / THROW_SECONDS, fastest),
      );
      void analysis.throwBall({ at, velocity }, false);
    },
    finish() {
      void analysis.throwBall({ at, velocity }, true).then((flight) => {
        if (flight?.points.length === 0) {
          notify("A ball cannot start there.");
          analysis.forgetThrow();
        }
      });
    },
  };
}

/** Where a throw's arrow ends. */
export function throwTip(at: Point, velocity: Point): Point {
  return plus(at, times(velocity, THROW_SECONDS));
}

function isOnTable({ source, viewport }: Workspace, at: Point): boolean {
  return holds([0, 0, ...source.facts.value.size], at) && holds(viewport.visible, at);
}

export function adding(workspace: Workspace, type: string): Gesture {
  const { source, scene, tab, narrow } = workspace;
  let at: Point | undefined;
  return {
    move(to, free) {
      at = isOnTable(workspace, to) ? scene.snap(to, free) : undefined;
      scene.landing.value = at;
    },
    finish() {
      if (at && source.apply(source.current.add(type, at))) {
        scene.take({ kind: "select" });
        tab.value = narrow.value || workspace.recipe.value ? tab.value : "part";
      }
    },
  };
}
