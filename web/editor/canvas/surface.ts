// Repaints a canvas in the next frame after any signal that its painter read has changed.
import { effect } from "@preact/signals";
import { Pen } from "./pen";
import type { Viewport } from "./viewport";

/** The painter returns true to be called in the next frame too. */
export function keepPainted(
  canvas: HTMLCanvasElement,
  viewport: Viewport,
  paint: (pen: Pen) => unknown,
  signal: AbortSignal,
): void {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  let request = 0;
  let forget = () => {};
  const schedule = () => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(repaint);
  };
  const paintAll = () => {
    const [width = 0, height = 0] = viewport.size.value.map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.scale(devicePixelRatio, devicePixelRatio);
    return paint(new Pen(context, viewport.view.value));
  };
  // The effect paints once, which subscribes it. Its next run only asks for a frame.
  const repaint = () => {
    let painted = false;
    forget();
    forget = effect(() => {
      if (painted || paintAll() === true) {
        schedule();
      }
      painted = true;
    });
  };
  schedule();
  signal.addEventListener("abort", () => {
    cancelAnimationFrame(request);
    forget();
  });
}
