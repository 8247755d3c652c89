// The bars above and below the canvas.
import {
  CircleDot,
  Copy,
  FlipHorizontal2,
  Grid3x3,
  Hand,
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
        : "Drag a part to move it, or drag round several.",
    pan: "Drag to slide the view.",
    throw: "Drag the way that the ball should go. A longer drag is faster.",
    add: `Click where the ${tool.kind === "add" ? tool.type.replaceAll("_", " ") : "part"} should go.`,
  };
  return <p class={tool.kind === "select" ? "hint" : "hint lit"}>{hints[tool.kind]}</p>;
}

export function Actions() {
  const { source, scene } = useWorkspace();
  const acts =
    scene.tool.value.kind === "select" &&
    !scene.chooser.value &&
    source.selected.value.some((part) => !part.generated);
  return (
    <div class="toolbar actions">
      {acts ? (
        <>
          {scene.hasHeights.value && (
            <Toggle icon={MoveVertical} label="Heights" worded signal={scene.showHeights} />
          )}
          <Button
            icon={RotateCcw}
            label="Turn left"
            keys="Shift+R"
            worded
            onClick={() => commands.turn(source, -1)}
          />
          <Button
            icon={RotateCw}
            label="Turn right"
            keys="R"
            worded
            onClick={() => commands.turn(source, 1)}
          />
          <Button
            icon={FlipHorizontal2}
            label="Flip"
            keys="F"
            worded
            onClick={() => commands.flip(source)}
          />
          <Button
            icon={SquareSplitHorizontal}
            label="Mirror"
            keys="M"
            worded
            onClick={() => commands.mirror(source)}
          />
          <Button
            icon={Copy}
            label="Copy"
            keys="Ctrl+D"
            worded
            onClick={() => commands.duplicate(source)}
          />
          <Button
            icon={Trash2}
            label="Delete"
            keys="Del"
            worded
            onClick={() => commands.remove(source)}
          />
        </>
      ) : (
        <Hint />
      )}
    </div>
  );
}
