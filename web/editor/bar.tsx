// The bar across the top: which table this is, undo, and the ways to play and save it.
import { Braces, CircleHelp, Download, FolderOpen, Gamepad2, Play, Redo2, Undo2 } from "lucide";
import { useWorkspace } from "./model/workspace";
import { Button, Toggle } from "./widgets/button";

export function Bar() {
  const workspace = useWorkspace();
  const { source, drafts } = workspace;
  const { undo, redo } = source.history.value;
  return (
    <header class="bar">
      <h1 class="logo">
        <span>OUTLANE</span>
      </h1>
      <Button
        icon={FolderOpen}
        label="Tables"
        worded
        onClick={() => workspace.show({ kind: "welcome" })}
      />
      <p class="title">
        <strong>{source.facts.value.name}</strong>
        <small class={drafts.failed.value ? "fault" : ""}>
          {drafts.failed.value
            ? "This browser cannot keep it: save a file"
            : "Kept in this browser"}
        </small>
      </p>
      <Button
        icon={Undo2}
        label="Undo"
        keys="Ctrl+Z"
        disabled={!undo}
        onClick={() => source.undo()}
      />
      <Button
        icon={Redo2}
        label="Redo"
        keys="Ctrl+Y"
        disabled={!redo}
        onClick={() => source.redo()}
      />
      <span class="wide-only">
        <Button icon={CircleHelp} label="Help" onClick={() => workspace.show({ kind: "help" })} />
        <Toggle icon={Braces} label="Text" worded signal={workspace.showText} />
        <Button icon={Gamepad2} label="Handheld" worded onClick={() => workspace.play(true)} />
      </span>
      <Button
        icon={Play}
        label="Play"
        keys="P"
        worded
        class="solid"
        onClick={() => workspace.play()}
      />
      <Button
        icon={Download}
        label="Save"
        keys="Ctrl+S"
        worded
        class="primary"
        onClick={() => workspace.show({ kind: "save" })}
      />
    </header>
  );
}
