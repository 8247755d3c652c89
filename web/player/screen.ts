// Shows a session on a canvas, with a pixel of the picture for each of the display's.
import type { Session } from "../engine/session";

/** The core's own largest picture. A larger canvas gets it scaled up. */
export const MOST_PIXELS = 1920 * 1080;
const LONGEST_SIDE = 2400;
const SHORTEST_SIDE = 240;
/** A new size means a new bake, so the old picture is stretched until the size has settled. */
const SETTLE_MS = 200;

export interface Size {
  width: number;
  height: number;
}

/** Keeps the shape, unless it is too narrow for any picture. */
function pictureSize({ width, height }: Size, mostPixels: number): Size {
  const wanted = Math.max(1, SHORTEST_SIDE / Math.min(width, height));
  const scale = Math.min(wanted, Math.sqrt(mostPixels / (width * height)));
  const fit = (side: number) =>
    Math.max(SHORTEST_SIDE, Math.min(Math.round(side * scale), LONGEST_SIDE));
  return { width: fit(width), height: fit(height) };
}

export class Screen {
  /** Takes the place of the canvas's own size, to show what a handheld would. */
  fixedSize: Size | undefined;
  mostPixels = MOST_PIXELS;
  private readonly context: CanvasRenderingContext2D;
  private size: Size = { width: 0, height: 0 };
  private blank = true;

  /** Style sheets must set the canvas's size. `onResize` runs once a new one has settled. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly session: Session,
    signal: AbortSignal,
    onResize: () => void,
  ) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) {
      throw new Error("This browser cannot draw on a canvas.");
    }
    this.context = context;
    let timer = 0;
    const observer = new ResizeObserver(() => {
      clearTimeout(timer);
      timer = window.setTimeout(() => signal.aborted || onResize(), SETTLE_MS);
    });
    observer.observe(canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    canvas.addEventListener("contextrestored", () => this.erase(), { signal });
  }

  /** Gives the session the canvas's present size. True if that is new. */
  fit(): boolean {
    const box = this.canvas.getBoundingClientRect();
    if (box.width === 0 || box.height === 0) {
      return false;
    }
    const pixels = { width: box.width * devicePixelRatio, height: box.height * devicePixelRatio };
    const size = this.fixedSize ?? pictureSize(pixels, this.mostPixels);
    if (size.width === this.size.width && size.height === this.size.height) {
      return false;
    }
    this.size = size;
    this.session.setSize(size.width, size.height);
    return true;
  }

  draw(): void {
    const { image, changes } = this.session.draw();
    if (this.blank || this.canvas.width !== image.width || this.canvas.height !== image.height) {
      this.blank = false;
      this.canvas.width = image.width;
      this.canvas.height = image.height;
      this.context.putImageData(image, 0, 0);
      return;
    }
    for (const { x, y, width, height } of changes) {
      this.context.putImageData(image, 0, 0, x, y, width, height);
    }
  }

  private erase(): void {
    this.blank = true;
  }
}
