// Turns a mouse, a pen or fingers on the canvas into clicks, drags, pans and zooms.
import type { Point } from "../../engine/edit-types";
import { distance, minus, plus, times } from "../model/geometry";
import type { Workspace } from "../model/workspace";
import { adding, type Gesture } from "./gestures";
import { type Press, panPress, pressAt } from "./presses";
import { REACH } from "./scene";

/** A press that moves less than this many pixels is a click. */
const SLOP = REACH / 2;
const DOUBLE_CLICK_MS = 400;
const ZOOM_PER_PIXEL = 0.0018;
/** A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps. */
const ZOOM_PER_PINCH_PIXEL = 0.01;
const PIXELS_PER_LINE = 33;

export class Pointer {
  /** On the screen, by id. */
  private readonly contacts = new Map<number, Point>();
  private press: (Press & { from: Point }) | undefined;
  private gesture: Gesture | undefined;
  private lastClick = { at: [0, 0] as Point, time: 0 };
  private spaceHeld = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly canvas: HTMLElement,
    signal: AbortSignal,
  ) {
    canvas.addEventListener("pointerdown", (event) => this.down(event), { signal });
    canvas.addEventListener("pointermove", (event) => this.move(event), { signal });
    canvas.addEventListener("pointerup", (event) => this.up(event), { signal });
    canvas.addEventListener("pointercancel", (event) => this.lose(event), { signal });
    canvas.addEventListener("pointerleave", () => this.leave(), { signal });
    canvas.addEventListener("wheel", (event) => this.wheel(event), { signal, passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    for (const type of ["keydown", "keyup"] as const) {
      window.addEventListener(type, (event) => this.key(event), { signal, capture: true });
    }
  }

  private key({ key, type }: KeyboardEvent): void {
    if (key === " ") {
      this.spaceHeld = type === "keydown";
    } else if (key === "Escape") {
      this.abandon();
    }
  }

  private down(event: PointerEvent): void {
    const { viewport, source } = this.workspace;
    const from = viewport.pointOf(event);
    // A form's field must store what was typed in it before the table is read.
    this.canvas.focus({ preventScroll: true });
    this.canvas.setPointerCapture(event.pointerId);
    this.contacts.set(event.pointerId, from);
    this.abandon();
    if (this.contacts.size === 1 && source.current) {
      const at = viewport.toTable(from);
      const pans = event.button !== 0 || this.spaceHeld;
      this.press = {
        ...(pans ? panPress(this.workspace, at) : pressAt(this.workspace, at, event)),
        from,
      };
    }
  }

  private move(event: PointerEvent): void {
    const { viewport, scene } = this.workspace;
    const point = viewport.pointOf(event);
    if (!this.contacts.has(event.pointerId)) {
      this.hover(viewport.toTable(point), event);
      return;
    }
    this.pinch(event.pointerId, point);
    this.contacts.set(event.pointerId, point);
    if (this.press && !this.gesture && distance(point, this.press.from) > SLOP) {
      scene.hovered.value = [];
      this.gesture = this.press.drag?.();
    }
    this.gesture?.move(viewport.toTable(point), event.altKey);
  }

  private pinch(id: number, to: Point): void {
    const from = this.contacts.get(id);
    const [, other] = [...this.contacts].find(([each]) => each !== id) ?? [];
    if (from && other) {
      const { viewport } = this.workspace;
      viewport.pan(times(minus(to, from), 0.5));
      viewport.zoom(
        (distance(to, other) + 1) / (distance(from, other) + 1),
        times(plus(to, other), 0.5),
      );
    }
  }

  private hover(at: Point, event: PointerEvent): void {
    const { scene } = this.workspace;
    const { cursor, part } = pressAt(this.workspace, at, event);
    const tool = scene.tool.value;
    this.canvas.style.cursor = cursor;
    if (scene.hovered.value[0] !== part?.index) {
      scene.hovered.value = part ? [part.index] : [];
    }
    if (tool.kind === "add") {
      adding(this.workspace, tool.type).move(at, event.altKey);
    }
  }

  private up(event: PointerEvent): void {
    const { press, gesture, lastClick } = this;
    this.press = this.gesture = undefined;
    if (gesture) {
      gesture.finish();
    } else if (press) {
      const double =
        event.timeStamp - lastClick.time < DOUBLE_CLICK_MS &&
        distance(press.from, lastClick.at) < REACH;
      this.lastClick = { at: press.from, time: double ? 0 : event.timeStamp };
      press.click?.(double);
    }
    this.lose(event);
  }

  private lose({ pointerId }: PointerEvent): void {
    this.contacts.delete(pointerId);
    this.abandon();
  }

  private leave(): void {
    this.workspace.scene.hovered.value = [];
    this.workspace.scene.settle();
  }

  private abandon(): void {
    this.gesture?.cancel?.();
    this.press = this.gesture = undefined;
    this.leave();
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const { viewport } = this.workspace;
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    const rate =
      event.ctrlKey && Math.abs(pixels) < PIXELS_PER_LINE ? ZOOM_PER_PINCH_PIXEL : ZOOM_PER_PIXEL;
    viewport.zoom(Math.exp(-pixels * rate), viewport.pointOf(event));
  }
}
