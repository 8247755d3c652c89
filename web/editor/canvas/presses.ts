// Decides what a press on the table means: one thing if it is a click, and another if it is a drag.
import type { Handle, Part, Point } from "../../engine/edit-types";
import { distance, middle } from "../model/geometry";
import type { Workspace } from "../model/workspace";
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
  const { source, scene, tab, narrow } = workspace;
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
      // On a phone, opening a panel would move the table from under the finger.
      tab.value = narrow.value || tab.value === "checks" ? tab.value : "part";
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
  if (box && scene.turnHandle.value && pixelsTo(scene.turnHandle.value) <= REACH + 2) {
    return { cursor: "grab", drag: () => gestures.turning(workspace, middle(box), at) };
  }
  const table = source.table.value;
  const under = table
    .pick(at, REACH / 1.5 / viewport.scale)
    .flatMap((index) => table.parts[index] ?? []);
  const chooser = scene.chooser.value;
  const press: Press =
    under.length > 0
      ? onParts(workspace, under, at, modifiers)
      : {
          cursor: "default",
          click: () => modifiers.shiftKey || source.select([]),
          drag: () => gestures.boxing(workspace, at, modifiers.shiftKey),
        };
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
