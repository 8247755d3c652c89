// Keeps the engine's pictures of the table up to date: one of the whole, and over it a sharper one of
// what is in sight. A text with an error gives no picture, so the last good ones stay.
import { effect, signal, untracked } from "@preact/signals";
import type { Analyst } from "../../engine/edit-analyst";
import type { Box, PicturePlan, TablePicture } from "../../engine/edit-types";
import { joinBoxes } from "../model/geometry";
import type { Source } from "../model/source";
import { fillCanvas } from "../widgets/picture";
import type { Viewport } from "./viewport";

const EVERYWHERE: Box = [0, 0, 1e5, 1e5];
const VIEW_PAUSE_MS = 120;
/** Up to this zoom, the whole picture is sharp enough. */
const SHARP_ENOUGH = 1.05;

/** On a dense display, a change of more pixels than this is first drawn at half the density. */
const MOST_QUICK_PIXELS = 400_000;
const SKETCH_SPILL = 3;

export class Layer {
  readonly canvas = document.createElement("canvas");
  /** What the canvas shows, and the plan that it was drawn to. */
  region: Box | undefined;
  drawnTo: PicturePlan | undefined;
  wanted: PicturePlan | undefined;
  /** All that differs from the latest text. */
  stale: Box | undefined;
  due = false;

  /** Canvas pixels to a unit. */
  get density(): number {
    return this.region ? this.canvas.width / (this.region[2] - this.region[0]) : 1;
  }

  want(plan: PicturePlan | undefined): void {
    if (JSON.stringify(plan) !== JSON.stringify(this.wanted)) {
      this.wanted = plan;
      this.due = true;
    }
    this.region = plan && this.region;
  }

  /** How many of its pixels lie in a box. */
  pixelsIn(box: Box): number {
    const [left, top, right, bottom] = this.region ?? [0, 0, 0, 0];
    const width = Math.min(box[2], right) - Math.max(box[0], left);
    const height = Math.min(box[3], bottom) - Math.max(box[1], top);
    return Math.max(width, 0) * Math.max(height, 0) * this.density ** 2;
  }

  /** Stretches a coarser picture over its place. */
  sketch(picture: TablePicture): void {
    const coarse = document.createElement("canvas");
    const [left, top, right, bottom] = picture.region.map(
      (side, index) => (side - (this.region?.[index % 2] ?? 0)) * this.density,
    ) as Box;
    fillCanvas(coarse, picture);
    this.canvas.getContext("2d")?.drawImage(coarse, left, top, right - left, bottom - top);
  }

  take(picture: TablePicture, plan: PicturePlan, isPatch: boolean): void {
    if (isPatch && this.region) {
      const { rgba, width, height, region } = picture;
      const x = Math.round((region[0] - this.region[0]) * this.density);
      const y = Math.round((region[1] - this.region[1]) * this.density);
      this.canvas.getContext("2d")?.putImageData(new ImageData(rgba, width, height), x, y);
    } else if (this.wanted) {
      fillCanvas(this.canvas, picture);
      this.region = picture.region;
      this.drawnTo = plan;
    }
  }
}

export class Pictures {
  /** The whole, then the part in sight. */
  layers: [Layer, Layer] = [new Layer(), new Layer()];
  /** Counts the changes to the layers. */
  readonly version = signal(0);
  /** The latest text that the top layer has caught up with, or has found to have an error. */
  readonly drawn = signal<string | undefined>(undefined);
  private busy = false;

  constructor(
    private readonly analyst: Analyst,
    private readonly source: Source,
    private readonly viewport: Viewport,
  ) {
    source.revision.subscribe(({ changed }) => {
      for (const layer of this.layers) {
        layer.stale = joinBoxes([layer.stale, changed ?? EVERYWHERE]);
        layer.due = true;
      }
      void this.work();
    });
    effect(() => {
      const plans = this.plans();
      const wait = untracked(() => (this.layers[0].wanted ? VIEW_PAUSE_MS : 0));
      const timer = setTimeout(() => {
        this.layers[0].want(plans[0]);
        this.layers[1].want(plans[1]);
        void this.work();
      }, wait);
      return () => clearTimeout(timer);
    });
  }

  /** For another table. */
  clear(): void {
    this.layers = [new Layer(), new Layer()];
    this.drawn.value = undefined;
    this.version.value++;
  }

  private plans(): (PicturePlan | undefined)[] {
    const { scale, fitted, visible, size } = this.viewport;
    const whole = { region: EVERYWHERE, scale: fitted.value.scale * devicePixelRatio };
    const close = { region: visible, scale: scale * devicePixelRatio };
    return size.value[1] === 0
      ? []
      : scale > fitted.value.scale * SHARP_ENOUGH
        ? [whole, close]
        : [whole];
  }

  private nextDue(): Layer | undefined {
    return this.layers.findLast((layer) => layer.due && layer.wanted);
  }

  private async work(): Promise<void> {
    if (this.busy) {
      return;
    }
    this.busy = true;
    try {
      for (let layer = this.nextDue(); layer; layer = this.nextDue()) {
        await this.draw(layer, layer.wanted as PicturePlan);
      }
    } finally {
      this.busy = false;
    }
  }

  private async sketch(layer: Layer, text: string, plan: PicturePlan): Promise<void> {
    const picture = await this.analyst.picture(text, plan);
    if (picture && this.layers.includes(layer)) {
      layer.sketch(picture);
      this.version.value++;
      this.drawn.value = text;
    }
  }

  private async draw(layer: Layer, plan: PicturePlan): Promise<void> {
    const { text } = this.source.revision.peek();
    const { stale } = layer;
    const isSamePlan = plan === layer.drawnTo;
    const isPatch = isSamePlan && stale !== undefined && stale[2] < EVERYWHERE[2];
    layer.due = false;
    layer.stale = undefined;
    if (isSamePlan && stale && devicePixelRatio > 1 && layer.pixelsIn(stale) > MOST_QUICK_PIXELS) {
      await this.sketch(layer, text, { ...plan, scale: plan.scale / 2, only: stale });
    }
    // A sketch's larger pixels reach a little further, and must be covered.
    const only = stale?.map(
      (side, index) => side + ((index < 2 ? -1 : 1) * SKETCH_SPILL) / plan.scale,
    ) as Box;
    let picture = await this.analyst.picture(text, isPatch ? { ...plan, only } : plan);
    if (!this.layers.includes(layer)) {
      return;
    }
    if (!picture) {
      const lastValid = this.source.lastValid.peek() ?? "";
      layer.stale = EVERYWHERE;
      picture = isSamePlan ? undefined : await this.analyst.picture(lastValid, plan);
    }
    if (picture) {
      layer.take(picture, plan, isPatch);
    }
    this.version.value++;
    this.drawn.value = text;
  }
}
