// Which part of the table the canvas shows. Screen points are CSS pixels from its top left.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Box, Point, TableFacts } from "../../engine/edit-types";
import { minus, plus, times } from "../model/geometry";

export const ZOOM_STEP = 1.4;
const MARGIN = 12;
/** As multiples of the scale at which the whole table fits. */
const LEAST_ZOOM = 0.5;
const MOST_ZOOM = 24;

export interface View {
  /** Pixels to a unit. */
  scale: number;
  /** Of the table's top left corner. */
  origin: Point;
}

export class Viewport {
  readonly size = signal<Point>([0, 0]);
  /** Undefined while the table is fitted to the canvas, whatever size that takes. */
  private readonly chosen = signal<View | undefined>(undefined);
  readonly fitted = computed((): View => {
    const [width, height] = this.size.value;
    const { size } = this.facts.value;
    const scale = Math.max(
      0.01,
      Math.min((width - 2 * MARGIN) / size[0], (height - 2 * MARGIN) / size[1]),
    );
    const [x, y] = times(minus([width, height], times(size, scale)), 0.5);
    return { scale, origin: [Math.round(x), Math.round(y)] };
  });
  readonly view = computed(() => this.chosen.value ?? this.fitted.value);
  /** Where the canvas is on the page. */
  element: HTMLElement | undefined;

  constructor(private readonly facts: ReadonlySignal<TableFacts>) {}

  get scale(): number {
    return this.view.value.scale;
  }

  get visible(): Box {
    return [...this.toTable([0, 0]), ...this.toTable(this.size.value)];
  }

  toTable(point: Point): Point {
    return times(minus(point, this.view.value.origin), 1 / this.scale);
  }

  toScreen(point: Point): Point {
    return plus(times(point, this.scale), this.view.value.origin);
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const box = this.element?.getBoundingClientRect();
    return [clientX - (box?.left ?? 0), clientY - (box?.top ?? 0)];
  }

  fit(): void {
    this.chosen.value = undefined;
  }

  /** Some of the table always stays in sight. */
  pan(by: Point, { scale, origin } = this.view.value): void {
    const extent = times(this.facts.value.size, scale);
    const along = (axis: 0 | 1) =>
      Math.max(
        4 * MARGIN - extent[axis],
        Math.min(origin[axis] + by[axis], this.size.value[axis] - 4 * MARGIN),
      );
    this.chosen.value = { scale, origin: [along(0), along(1)] };
  }

  zoom(factor: number, about = times(this.size.value, 0.5)): void {
    const whole = this.fitted.value.scale;
    const scale = Math.max(whole * LEAST_ZOOM, Math.min(this.scale * factor, whole * MOST_ZOOM));
    this.pan([0, 0], { scale, origin: minus(about, times(this.toTable(about), scale)) });
  }

  /** Brings a point of the table to the middle, unless it is in sight. */
  reveal(point: Point): void {
    const [left, top, right, bottom] = this.visible;
    if (point[0] < left || point[0] > right || point[1] < top || point[1] > bottom) {
      this.pan(minus(times(this.size.value, 0.5), this.toScreen(point)));
    }
  }
}
