// The keyboard's shortcuts.
import type { Point } from "../../engine/edit-types";
import { ZOOM_STEP } from "../canvas/viewport";
import * as commands from "./commands";
import { times } from "./geometry";
import type { Workspace } from "./workspace";

type Action = (workspace: Workspace, event: KeyboardEvent) => void;

const LONG_NUDGE = 10;

const nudge =
  (by: Point): Action =>
  ({ source }, { shiftKey }) =>
    commands.nudge(source, times(by, shiftKey ? LONG_NUDGE : 1));

const takeTool =
  (kind: "select" | "pan" | "throw"): Action =>
  ({ scene }) =>
    scene.take({ kind });

/** These work while typing too. */
const ANYWHERE: Record<string, Action> = {
  "ctrl+s": (workspace) => workspace.show({ kind: "save" }),
  "ctrl+enter": (workspace) => workspace.play(),
};

const ON_SELECTION: Record<string, Action> = {
  arrowleft: nudge([-1, 0]),
  arrowright: nudge([1, 0]),
  arrowup: nudge([0, -1]),
  arrowdown: nudge([0, 1]),
  r: ({ source }, { shiftKey }) => commands.turn(source, shiftKey ? -1 : 1),
  delete: ({ source }) => commands.remove(source),
  backspace: ({ source }) => commands.remove(source),
};

const ON_PARTS: Record<string, Action> = {
  ...ON_SELECTION,
  f: ({ source }) => commands.flip(source),
  m: ({ source }) => commands.mirror(source),
  "ctrl+d": ({ source }) => commands.duplicate(source),
  "ctrl+v": ({ source }) => commands.duplicate(source),
};

const OTHERS: Record<string, Action> = {
  "ctrl+z": ({ source }, { shiftKey }) => (shiftKey ? source.redo() : source.undo()),
  "ctrl+y": ({ source }) => source.redo(),
  "ctrl+a": ({ source }) => commands.selectAll(source),
  p: (workspace) => workspace.play(),
  v: takeTool("select"),
  h: takeTool("pan"),
  t: takeTool("throw"),
  g: ({ scene }) => {
    scene.showGrid.value = !scene.showGrid.value;
  },
  "+": ({ viewport }) => viewport.zoom(ZOOM_STEP),
  "=": ({ viewport }) => viewport.zoom(ZOOM_STEP),
  "-": ({ viewport }) => viewport.zoom(1 / ZOOM_STEP),
  "0": ({ viewport }) => viewport.fit(),
  escape: ({ scene, source }) => {
    scene.take({ kind: "select" });
    source.select([]);
  },
};

function actionFor(workspace: Workspace, event: KeyboardEvent): Action | undefined {
  const key = `${event.ctrlKey || event.metaKey ? "ctrl+" : ""}${event.key.toLowerCase()}`;
  const typing = (event.target as Element).closest?.(
    "input:not([type=checkbox], [type=color]), select, textarea, .cm-editor",
  );
  const { selected, selectedArt } = workspace.source;
  const onSelection = selected.value.length > 0 ? ON_PARTS : selectedArt.value && ON_SELECTION;
  return ANYWHERE[key] ?? (typing ? undefined : (OTHERS[key] ?? onSelection?.[key]));
}

export function listenForKeys(workspace: Workspace): void {
  const listen = (event: KeyboardEvent) => {
    const action = workspace.dialog.value || event.altKey ? undefined : actionFor(workspace, event);
    if (action) {
      event.preventDefault();
      event.stopPropagation();
      action(workspace, event);
    }
  };
  window.addEventListener("keydown", listen, { capture: true });
}
