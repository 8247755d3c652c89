// What lies over the table's picture: the tool in hand, handles, and whatever is being dragged.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Box, Handle, Part, Point } from "../../engine/edit-types";
import { distance, joinBoxes, middle, roundTo } from "../model/geometry";
import type { Source } from "../model/source";
import type { Viewport } from "./viewport";

export type Tool = { kind: "select" | "pan" | "throw" } | { kind: "add"; type: string };

export type Shape = Pick<Part, "bounds" | "reach" | "outlines">;

/** Parts or art as a drag would leave them. It lasts until the picture has caught up. */
export interface Ghost {
  pairs: { before: Shape; after: Shape }[];
  /** The parts keep their shapes, so their pictures can be carried along. */
  slides: boolean;
  held: boolean;
}

/** How near, in pixels, a pointer must come. */
export const REACH = matchMedia("(pointer: coarse)").matches ? 16 : 7;
const TURN_HANDLE_RISE = 26;
const STEPS = [0.5, 1, 2, 5, 10, 20, 50, 100];
const LEAST_STEP_PIXELS = 2.6;

export class Scene {
  readonly tool = signal<Tool>({ kind: "select" });
  readonly showGrid = signal(false);
  readonly showShots = signal(true);
  readonly snapping = signal(true);
  /** A ramp shows the handles of its heights, in place of those of its path. */
  readonly showHeights = signal(false);
  readonly hovered = signal<number[]>([]);
  /** While a rule is being written, a click on a part goes here, and its parts are marked. */
  readonly chooser = signal<{ chosen: number[]; choose(parts: Part[]): void } | undefined>(
    undefined,
  );
  readonly ghost = signal<Ghost | undefined>(undefined);
  readonly marquee = signal<Box | undefined>(undefined);
  /** A figure beside the pointer. */
  readonly readout = signal<{ at: Point; text: string } | undefined>(undefined);
  /** Where a new part would go. */
  readonly landing = signal<Point | undefined>(undefined);
  /** Something has snapped to the centre line. */
  readonly centred = signal(false);

  /** The part whose handles show: the selection, if that is all of one entry. */
  readonly lead = computed(() => {
    const [first, ...others] = this.source.selected.value;
    return others.every(({ entry }) => entry.from === first?.entry.from) ? first : undefined;
  });
  readonly allHandles = computed(() =>
    this.lead.value ? this.source.table.value.handles(this.lead.value.index) : [],
  );
  readonly hasHeights = computed(() => this.allHandles.value.some(({ kind }) => kind === "height"));
  readonly handles = computed(() => this.allHandles.value.filter((handle) => this.shows(handle)));
  readonly bounds = computed(
    () =>
      this.source.selectedArt.value?.bounds ??
      joinBoxes(this.source.selected.value.map(({ bounds }) => bounds)),
  );
  /** Art is resized by its lower right corner. */
  readonly sizeHandle = computed((): Point | undefined => {
    const box = this.source.selectedArt.value?.bounds;
    return box && [box[2], box[3]];
  });
  /** For art, several parts or a path, which have no heading of their own to drag. */
  readonly turnHandle = computed((): Point | undefined => {
    const box = this.bounds.value;
    const turns = !this.lead.value || this.handles.value.some(({ kind }) => kind === "point");
    if (!box || !turns) {
      return undefined;
    }
    const rise = TURN_HANDLE_RISE / this.viewport.scale;
    const hasRoomAbove = box[1] - 1.5 * rise > this.viewport.visible[1];
    return [middle(box)[0], hasRoomAbove ? box[1] - rise : box[3] + rise];
  });
  /** What things snap to, which is finer as the view is closer. */
  readonly step = computed(
    () => STEPS.find((step) => step * this.viewport.scale >= LEAST_STEP_PIXELS) ?? 100,
  );

  constructor(
    private readonly source: Source,
    private readonly viewport: Viewport,
    drawn: ReadonlySignal<string | undefined>,
  ) {
    effect(() => {
      if (this.ghost.value?.held === false && drawn.value === source.revision.value.text) {
        this.ghost.value = undefined;
      }
    });
  }

  /** To the centre line or the grid. A free point is only rounded, to keep the text tidy. */
  snap([x, y]: Point, free: boolean): Point {
    const snaps = this.snapping.value && !free;
    const step = snaps ? this.step.value : 0.1;
    const { mirrorX } = this.source.facts.value;
    this.centred.value = snaps && Math.abs(x - mirrorX) * this.viewport.scale < REACH / 2 + 1;
    return [this.centred.value ? mirrorX : roundTo(x, step), roundTo(y, step)];
  }

  take(tool: Tool): void {
    this.tool.value = tool;
    this.settle();
  }

  /** Forgets what only a moving pointer shows. */
  settle(): void {
    this.marquee.value = undefined;
    this.readout.value = undefined;
    this.landing.value = undefined;
    this.centred.value = false;
  }

  /** A size's handle that would cover a small part waits until the view is closer. */
  private shows({ kind, at, anchor }: Handle): boolean {
    if (this.hasHeights.value && (this.showHeights.value || kind === "height")) {
      return this.showHeights.value && kind === "height";
    }
    return (
      kind === "control" || !anchor || distance(at, anchor) * this.viewport.scale > 1.8 * REACH
    );
  }
}
