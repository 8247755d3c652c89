// The body of a dialog that adds a file: what to use it as, where it goes, and how the table would look.
import type { ComponentChildren, TargetedPointerEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { applyEdits } from "../../engine/edit";
import type { Box, Change, Point, TablePicture } from "../../engine/edit-types";
import { minus, plus, times } from "../model/geometry";
import { useWorkspace } from "../model/workspace";
import { Picture } from "../widgets/picture";

const PREVIEW_HEIGHT = 420;
/** A page that is this near the table's own shape is taken to have been drawn over it. */
const SAME_SHAPE = 0.08;
const USUAL_SHARE = 0.5;
const USUAL_DEPTH = 0.4;
const PAUSE_MS = 120;

export interface Use {
  title: string;
  words: string;
  /** Its width over its height, if the author is to place it. */
  shape?: number;
  change(box: Box): Change;
  /** After it has been added. */
  after?(): void;
}

/** A box of that shape on the table, which can be moved and sized. */
function useBox(shape: number) {
  const { size, mirrorX } = useWorkspace().source.facts.value;
  const covers = Math.abs((shape * size[1]) / size[0] - 1) < SAME_SHAPE;
  const [chosenShare, setShare] = useState<number>();
  const [chosenCentre, setCentre] = useState<Point>();
  const share = chosenShare ?? (covers ? 1 : USUAL_SHARE);
  const centre = chosenCentre ?? (covers ? times(size, 0.5) : [mirrorX, USUAL_DEPTH * size[1]]);
  const width = share * Math.min(size[0], size[1] * shape);
  const half: Point = [width / 2, width / shape / 2];
  const box = [...minus(centre, half), ...plus(centre, half)].map(Math.round) as Box;
  return { box, share, setShare, setCentre };
}

interface PreviewProps {
  change: Change | undefined;
  box: Box | undefined;
  onPoint(at: Point): void;
}

function Preview({ change, box, onPoint }: PreviewProps) {
  const { analyst, source } = useWorkspace();
  const [picture, setPicture] = useState<TablePicture>();
  const [width, height] = source.facts.value.size;
  useEffect(() => {
    const plan = {
      region: [0, 0, width, height] as Box,
      scale: (PREVIEW_HEIGHT * devicePixelRatio) / height,
    };
    void analyst
      .thumbnail(applyEdits(source.text.value, change?.edits ?? []), plan)
      .then((drawn) => drawn && setPicture(drawn));
  }, [change]);
  const drag = ({
    buttons,
    currentTarget,
    clientX,
    clientY,
  }: TargetedPointerEvent<HTMLElement>) => {
    const { left, top } = currentTarget.getBoundingClientRect();
    if (buttons && box) {
      onPoint(times([clientX - left, clientY - top], width / currentTarget.clientWidth));
    }
  };
  const inset = box && [box[1] / height, 1 - box[2] / width, 1 - box[3] / height, box[0] / width];
  return (
    <div
      class="preview"
      style={{ aspectRatio: `${width} / ${height}` }}
      onPointerDown={drag}
      onPointerMove={drag}
    >
      <Picture of={picture} />
      {inset && (
        <div class="frame" style={{ inset: inset.map((share) => `${100 * share}%`).join(" ") }} />
      )}
    </div>
  );
}

export function Placing({ uses, children }: { uses: Use[]; children?: ComponentChildren }) {
  const workspace = useWorkspace();
  const [use, setUse] = useState(uses[0] as Use);
  const { box, share, setShare, setCentre } = useBox(use.shape ?? 1);
  const [change, setChange] = useState<Change>();
  useEffect(() => {
    const timer = setTimeout(() => setChange(use.change(box)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [use, ...box]);
  const add = () => {
    const { source } = workspace;
    const final = use.change(box);
    const artCount = source.current.floorArt.length;
    if (!final.refusal && source.apply(final)) {
      workspace.show(undefined);
      if (use.shape && source.current.floorArt.length > artCount) {
        source.selectArt(source.current.floorArt.at(-1));
      }
      use.after?.();
    }
  };
  return (
    <>
      <Preview change={change} box={use.shape ? box : undefined} onPoint={setCentre} />
      <div class="choices">
        {uses.map((each) => (
          <button
            type="button"
            key={each}
            class="choice"
            aria-pressed={each === use}
            onClick={() => setUse(each)}
          >
            <strong>{each.title}</strong>
            <small>{each.words}</small>
          </button>
        ))}
        {use.shape && (
          <label>
            Choose its size, and drag it into place
            <input
              type="range"
              min={0.05}
              max={1}
              step={0.01}
              value={share}
              onInput={(event) => setShare(event.currentTarget.valueAsNumber)}
            />
          </label>
        )}
        {children}
        {change?.refusal && <p class="verdict missed">{change.refusal}</p>}
        <footer>
          <button type="button" onClick={() => workspace.show(undefined)}>
            Cancel
          </button>
          <button
            type="button"
            class="primary"
            disabled={!change || !!change.refusal}
            onClick={add}
          >
            Add it
          </button>
        </footer>
      </div>
    </>
  );
}
