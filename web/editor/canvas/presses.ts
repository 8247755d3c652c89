// Decides what a press on the table means: one thing if it is a click, and another if it is a drag.
import type { FloorArt, Handle, Part, Point } from "../../engine/edit-types";
import { area, distance, holds, middle } from "../model/geometry";
import type { Workspace } from "../model/workspace";
import { movingArt, sizingArt, turningArt } from "./art-gestures";
import * as gestures from "./gestures";
import { REACH } from "./scene";

export interface Press {
  cursor: string;
  /** What it would take hold of. */
  part?: Part;
  click?(double: boolean): void;
  drag?(): gestures.Gesture;
}

export interface Modifiers {
  shiftKey: boolean;
  altKey: boolean;
}

/** A hazard's marker is this many pixels in radius. */
export const MARKER_RADIUS = 10;

/** Art that covers more of the table than this is a background, which a click passes over. */
const LARGEST_ART = 0.5;

function showSettings({ tab, narrow }: Workspace): void {
  // On a phone, opening a panel would move the table from under the finger.
  tab.value = narrow.value || tab.value === "checks" ? tab.value : "part";
}

function onHandle(workspace: Workspace, part: Part, handle: Handle, at: Point): Press {
  const { source } = workspace;
  return {
    cursor: handle.kind === "height" ? "ns-resize" : "crosshair",
    click: (double) => double && source.apply(source.current.removePoint(part.index, handle.id)),
    drag: () => gestures.reshaping(workspace, part, handle, at),
  };
}

function onParts(
  workspace: Workspace,
  under: Part[],
  at: Point,
  { shiftKey, altKey }: Modifiers,
): Press {
  const { source, scene } = workspace;
  const selection = source.selectedIndices;
  const held = under.findIndex(({ index }) => selection.includes(index));
  const first = (altKey ? under[(held + 1) % under.length] : under[0]) as Part;
  const grabbed = under[held] ?? first;
  const hasPath = held >= 0 && scene.handles.value.some(({ kind }) => kind === "point");
  const others = selection.filter((index) => index !== first.index);
  const click = (double: boolean) => {
    if (double && hasPath) {
      source.apply(source.current.addPoint(grabbed.index, scene.snap(at, true)));
    } else if (shiftKey) {
      source.select(others.length < selection.length ? others : [...others, first.index]);
    } else {
      source.select([first.index]);
      showSettings(workspace);
    }
  };
  const drag = () => {
    if (held < 0) {
      source.select([...(shiftKey ? selection : []), grabbed.index]);
    }
    return gestures.moving(workspace, grabbed, at);
  };
  // The cabinet and the lower playfield stay put, so a drag that starts on them draws a box.
  return grabbed.generated && held < 0
    ? {
        cursor: "default",
        part: first,
        click,
        drag: () => gestures.boxing(workspace, at, shiftKey),
      }
    : { cursor: "move", part: first, click, drag };
}

/** Art is dragged only once it is selected, so that a box can be drawn from anywhere on the floor. */
function onFloor(workspace: Workspace, at: Point, { shiftKey }: Modifiers): Press {
  const { source } = workspace;
  const largest = LARGEST_ART * area([0, 0, ...source.facts.value.size]);
  const isUnder = ({ bounds }: FloorArt) => holds(bounds, at) && area(bounds) < largest;
  const click = () => {
    const art = source.current.floorArt.findLast(isUnder);
    source.selectArt(art);
    if (art) {
      showSettings(workspace);
    }
  };
  const held = source.selectedArt.value;
  return held && holds(held.bounds, at)
    ? { cursor: "move", click, drag: () => movingArt(workspace, held, at) }
    : {
        cursor: "default",
        click: () => shiftKey || click(),
        drag: () => gestures.boxing(workspace, at, shiftKey),
      };
}

function selecting(workspace: Workspace, at: Point, modifiers: Modifiers): Press {
  const { source, scene, viewport, analysis } = workspace;
  const pixelsTo = (point: Point) => distance(point, at) * viewport.scale;
  const [handle] = scene.handles.value
    .filter((each) => pixelsTo(each.at) <= REACH + 1)
    .sort((a, b) => pixelsTo(a.at) - pixelsTo(b.at));
  if (handle && scene.lead.value) {
    return onHandle(workspace, scene.lead.value, handle, at);
  }
  const box = scene.bounds.value;
  const art = source.selectedArt.value;
  const isNear = (point: Point | undefined) => point && pixelsTo(point) <= REACH + 2;
  if (art && isNear(scene.sizeHandle.value)) {
    return { cursor: "nwse-resize", drag: () => sizingArt(workspace, art, at) };
  }
  if (box && isNear(scene.turnHandle.value)) {
    const drag = () =>
      art ? turningArt(workspace, art, at) : gestures.turning(workspace, middle(box), at);
    return { cursor: "grab", drag };
  }
  const table = source.table.value;
  const under = table
    .pick(at, REACH / 1.5 / viewport.scale)
    .flatMap((index) => table.parts[index] ?? []);
  const chooser = scene.chooser.value;
  const press: Press =
    under.length > 0 ? onParts(workspace, under, at, modifiers) : onFloor(workspace, at, modifiers);
  const hazard = analysis.hazards.value.find((each) => pixelsTo(each.at) <= MARKER_RADIUS + 2);
  if (hazard) {
    return { ...press, cursor: "pointer", click: () => analysis.show(hazard.replay) };
  }
  return chooser ? { ...press, cursor: "pointer", click: () => chooser.choose(under) } : press;
}

export function panPress(workspace: Workspace, at: Point): Press {
  return { cursor: "grab", drag: () => gestures.panning(workspace, at) };
}

export function pressAt(workspace: Workspace, at: Point, modifiers: Modifiers): Press {
  const tool = workspace.scene.tool.value;
  if (tool.kind === "select" || tool.kind === "pan") {
    return tool.kind === "pan" ? panPress(workspace, at) : selecting(workspace, at, modifiers);
  }
  const drag = () =>
    tool.kind === "add" ? gestures.adding(workspace, tool.type) : gestures.throwing(workspace, at);
  const click = () => {
    const gesture = drag();
    gesture.move(at, modifiers.altKey);
    gesture.finish();
  };
  return { cursor: tool.kind === "add" ? "copy" : "crosshair", click, drag };
}
