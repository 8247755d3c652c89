// The bars above and below the canvas.
import {
  CircleDot,
  Copy,
  FlipHorizontal2,
  Grid3x3,
  Hand,
  type IconNode,
  Magnet,
  Maximize,
  MousePointer2,
  MoveVertical,
  RotateCcw,
  RotateCw,
  Route,
  SquareSplitHorizontal,
  Trash2,
  ZoomIn,
  ZoomOut,
} from "lucide";
import * as commands from "../model/commands";
import type { Source } from "../model/source";
import { useWorkspace } from "../model/workspace";
import { Button, Toggle } from "../widgets/button";
import { ZOOM_STEP } from "./viewport";

const TOOLS = [
  ["select", MousePointer2, "Select and move", "V"],
  ["pan", Hand, "Slide the view", "H"],
  ["throw", CircleDot, "Throw", "T"],
] as const;

export function Tools() {
  const { scene, viewport } = useWorkspace();
  return (
    <div class="toolbar">
      <span class="group">
        {TOOLS.map(([kind, icon, label, keys]) => (
          <Button
            key={kind}
            {...{ icon, label, keys }}
            worded={kind === "throw"}
            pressed={scene.tool.value.kind === kind}
            onClick={() => scene.take({ kind })}
          />
        ))}
      </span>
      <span class="group">
        <Toggle icon={Route} label="Shots" worded signal={scene.showShots} />
        <Toggle icon={Grid3x3} label="Grid" keys="G" signal={scene.showGrid} />
        <Toggle
          icon={Magnet}
          label="Snapping"
          keys="hold Alt to drag freely"
          signal={scene.snapping}
        />
      </span>
      <span class="group">
        <Button
          icon={ZoomOut}
          label="Zoom out"
          keys="-"
          class="wide-only"
          onClick={() => viewport.zoom(1 / ZOOM_STEP)}
        />
        <Button icon={ZoomIn} label="Zoom in" keys="+" onClick={() => viewport.zoom(ZOOM_STEP)} />
        <Button
          icon={Maximize}
          label="Show the whole table"
          keys="0"
          onClick={() => viewport.fit()}
        />
      </span>
    </div>
  );
}

function Hint() {
  const { scene, source } = useWorkspace();
  const tool = scene.tool.value;
  const hints = {
    select: scene.chooser.value
      ? "Click parts on the table to choose them."
      : source.selected.value.length > 0
        ? "This is built in. Change it by its settings, under Part."
        : source.table.value.parts.length > 0
          ? "Drag a part to move it, or drag round several."
          : "Parts can be moved again once the mistake is gone.",
    pan: "Drag to slide the view.",
    throw: "Drag the way that the ball should go. A longer drag is faster.",
    add: `Click where the ${tool.kind === "add" ? tool.type.replaceAll("_", " ") : "part"} should go.`,
  };
  return <p class={tool.kind === "select" ? "hint" : "hint lit"}>{hints[tool.kind]}</p>;
}

type Action = [IconNode, label: string, keys: string, (source: Source) => void];

const TURNS: Action[] = [
  [RotateCcw, "Turn left", "Shift+R", (source) => commands.turn(source, -1)],
  [RotateCw, "Turn right", "R", (source) => commands.turn(source, 1)],
];
const DELETE: Action = [Trash2, "Delete", "Del", commands.remove];
const ON_ART = [...TURNS, DELETE];
const ON_PARTS: Action[] = [
  ...TURNS,
  [FlipHorizontal2, "Flip", "F", commands.flip],
  [SquareSplitHorizontal, "Mirror", "M", commands.mirror],
  [Copy, "Copy", "Ctrl+D", commands.duplicate],
  DELETE,
];

export function Actions() {
  const { source, scene } = useWorkspace();
  const hasParts = source.selected.value.some((part) => !part.generated);
  const actions = hasParts ? ON_PARTS : source.selectedArt.value && ON_ART;
  const acts = actions && scene.tool.value.kind === "select" && !scene.chooser.value;
  return (
    <div class="toolbar actions">
      {acts && scene.hasHeights.value && (
        <Toggle icon={MoveVertical} label="Heights" worded signal={scene.showHeights} />
      )}
      {acts ? (
        actions.map(([icon, label, keys, act]) => (
          <Button key={label} {...{ icon, label, keys }} worded onClick={() => act(source)} />
        ))
      ) : (
        <Hint />
      )}
    </div>
  );
}
