// Drags that move, turn and resize a piece of the floor's art.
import type { ArtMotion, Box, FloorArt, Point } from "../../engine/edit-types";
import { distance, heading, middle, minus, plus, times, toward } from "../model/geometry";
import type { Workspace } from "../model/workspace";
import { editing, figure, type Gesture, sweptAngle } from "./gestures";
import type { Shape } from "./scene";

const LEAST_FACTOR = 0.05;

/** The art's frame after that motion. Any of the picture may change. */
function frame(
  { source }: Workspace,
  { bounds }: FloorArt,
  { by = [0, 0], degrees = 0, factor = 1 }: ArtMotion,
): Shape {
  const [left, top, right, bottom] = bounds;
  const centre = middle(bounds);
  const place = (corner: Point) =>
    plus(
      plus(centre, by),
      toward(heading(minus(corner, centre)) + degrees, factor * distance(corner, centre)),
    );
  const half = times([right - left, bottom - top], factor / 2);
  const corners: Point[] = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  return {
    bounds: [...minus(plus(centre, by), half), ...plus(plus(centre, by), half)] as Box,
    reach: [0, 0, ...source.facts.value.size],
    outlines: [{ points: corners.flatMap(place), closed: true }],
  };
}

function placing(
  workspace: Workspace,
  art: FloorArt,
  slides: boolean,
  motionFor: (to: Point, free: boolean) => [ArtMotion, readout: string],
): Gesture {
  return editing(workspace, slides, (table, to, free) => {
    const [motion, readout] = motionFor(to, free);
    const pair = { before: frame(workspace, art, {}), after: frame(workspace, art, motion) };
    return [table.placeArt(art.index, motion), readout, [pair]];
  });
}

/** Its middle is what snaps. */
export function movingArt(workspace: Workspace, art: FloorArt, from: Point): Gesture {
  const centre = middle(art.bounds);
  return placing(workspace, art, true, (to, free) => {
    const target = workspace.scene.snap(plus(centre, minus(to, from)), free);
    return [{ by: minus(target, centre) }, target.map(figure).join(", ")];
  });
}

export function turningArt(workspace: Workspace, art: FloorArt, from: Point): Gesture {
  return placing(workspace, art, false, (to, free) => {
    const degrees = sweptAngle(workspace, middle(art.bounds), from, to, free);
    return [{ degrees }, `${degrees}°`];
  });
}

export function sizingArt(workspace: Workspace, art: FloorArt, from: Point): Gesture {
  const centre = middle(art.bounds);
  return placing(workspace, art, false, (to) => {
    const factor = Math.max(distance(to, centre) / distance(from, centre), LEAST_FACTOR);
    const percent = Math.round(100 * factor);
    return [{ factor: percent / 100 }, `${percent}%`];
  });
}
