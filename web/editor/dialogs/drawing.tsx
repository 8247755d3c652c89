// Adds an SVG file to the table, as art or as walls.
import { useState } from "preact/hooks";
import type { TableFile } from "../../engine/engine";
import type { Source } from "../model/source";
import { useWorkspace } from "../model/workspace";
import { Drawing } from "../svg/drawing";
import { Dialog } from "../widgets/dialog";
import { Placing, type Use } from "./placing";

const USES = [
  ["art", "Art", "It is painted on the floor, in its own colours."],
  ["walls", "Walls", "Lines become rails, and filled shapes become blocks."],
] as const;

function read(source: Source, { bytes }: TableFile): { uses: Use[]; leftOut: string[] } | string {
  try {
    const drawing = new Drawing(new TextDecoder().decode(bytes));
    const uses = USES.map(
      ([as, title, words]): Use => ({
        title,
        words,
        shape: drawing.shape,
        change: (box) => source.current.addDrawing(drawing.shapes(box, as), as),
      }),
    );
    return { uses, leftOut: drawing.leftOut };
  } catch (error) {
    return (error as Error).message;
  }
}

export function DrawingDialog({ file }: { file: TableFile }) {
  const { source } = useWorkspace();
  const [drawing] = useState(() => read(source, file));
  return (
    <Dialog title={`Add ${file.name}`} class="placing">
      {typeof drawing === "string" ? (
        <p class="verdict missed">{drawing}</p>
      ) : (
        <Placing uses={drawing.uses}>
          {drawing.leftOut.length > 0 && (
            <p class="note">
              Its {drawing.leftOut.join(" and ")} are left out. To keep them, export it as a PNG.
            </p>
          )}
        </Placing>
      )}
    </Dialog>
  );
}
