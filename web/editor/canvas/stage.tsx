// The table's canvas, with its tools above and the selection's actions below.
import { useEffect, useRef } from "preact/hooks";
import { useWorkspace } from "../model/workspace";
import { capitalised } from "../widgets/words";
import { paintHazards, paintLines } from "./paint-analysis";
import { paintParts } from "./paint-parts";
import { paintTable } from "./paint-table";
import type { Pen } from "./pen";
import { Pointer } from "./pointer";
import { keepPainted } from "./surface";
import { Actions, Tools } from "./toolbars";

function Mistake() {
  const workspace = useWorkspace();
  const { source } = workspace;
  const error = source.table.value.problems.find(({ error }) => error);
  return error ? (
    <div class="mistake" role="alert">
      <p>
        <strong>
          {source.lastValid.value
            ? "This is the last table that worked."
            : "This table has a mistake."}
        </strong>
        {capitalised(error.message)}.
      </p>
      <button type="button" onClick={() => workspace.showInText(error)}>
        Show me
      </button>
      {source.lastValid.value && (
        <button type="button" onClick={() => source.revert()}>
          Go back to it
        </button>
      )}
    </div>
  ) : null;
}

export function Stage() {
  const workspace = useWorkspace();
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const { viewport } = workspace;
    const lifetime = new AbortController();
    const [lower, upper] = [...(holder.current?.children ?? [])] as [
      HTMLCanvasElement,
      HTMLCanvasElement,
    ];
    const observer = new ResizeObserver(() => {
      viewport.size.value = [upper.clientWidth, upper.clientHeight];
    });
    const paintUpper = (pen: Pen) => {
      paintLines(pen, workspace);
      paintParts(pen, workspace);
      return paintHazards(pen, workspace);
    };
    viewport.element = upper;
    observer.observe(upper);
    new Pointer(workspace, upper, lifetime.signal);
    keepPainted(lower, viewport, (pen) => paintTable(pen, workspace), lifetime.signal);
    keepPainted(upper, viewport, paintUpper, lifetime.signal);
    return () => {
      observer.disconnect();
      lifetime.abort();
    };
  }, [workspace]);
  return (
    <main class="stage">
      <Tools />
      <div class="canvases" ref={holder}>
        <canvas id="picture" />
        <canvas id="table" tabIndex={0} aria-label="The table" />
        <Mistake />
      </div>
      <Actions />
    </main>
  );
}
