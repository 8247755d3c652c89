// Every kind of part that the engine has. Drag one on to the table, or click it and then the table.
import type { TargetedPointerEvent } from "preact";
import type { Kind } from "../../engine/edit-types";
import { adding } from "../canvas/gestures";
import { useWorkspace } from "../model/workspace";
import { Sample } from "../widgets/sample";
import { plainly } from "../widgets/words";

function Tile({ type, help }: Kind) {
  const workspace = useWorkspace();
  const { scene, viewport } = workspace;
  const tool = scene.tool.value;
  const isTaken = tool.kind === "add" && tool.type === type;
  const drag = (event: TargetedPointerEvent<HTMLElement>) => {
    const tile = event.currentTarget;
    const gesture = adding(workspace, type);
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const move = (moved: PointerEvent) => {
      gesture.move(viewport.toTable(viewport.pointOf(moved)), moved.altKey);
      if (scene.landing.value) {
        scene.tool.value = { kind: "add", type };
      }
    };
    const end = ({ type }: PointerEvent) => {
      lifetime.abort();
      if (type === "pointerup") {
        gesture.finish();
      }
      scene.settle();
    };
    tile.focus();
    window.addEventListener("pointermove", move, { signal });
    window.addEventListener("pointerup", end, { signal });
    window.addEventListener("pointercancel", end, { signal });
  };
  const take = () => scene.take(isTaken ? { kind: "select" } : { kind: "add", type });
  return (
    <button
      type="button"
      class="tile"
      title={help}
      aria-pressed={isTaken}
      onPointerDown={drag}
      onClick={take}
    >
      <Sample type={type} />
      {plainly(type)}
    </button>
  );
}

export function Palette() {
  const { kinds } = useWorkspace().format;
  return (
    <aside class="palette" aria-label="Parts">
      {[...new Set(kinds.map(({ shelf }) => shelf))].map((title) => (
        <section key={title}>
          <h4>{title}</h4>
          {kinds
            .filter(({ shelf }) => shelf === title)
            .map((kind) => (
              <Tile key={kind.type} {...kind} />
            ))}
        </section>
      ))}
    </aside>
  );
}
