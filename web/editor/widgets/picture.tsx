// Shows a picture that the engine drew.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TablePicture } from "../../engine/edit-types";

export function fillCanvas(canvas: HTMLCanvasElement, { rgba, width, height }: TablePicture): void {
  Object.assign(canvas, { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(rgba, width, height), 0, 0);
}

export function Picture({ of }: { of: TablePicture | undefined }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (of && canvas.current) {
      fillCanvas(canvas.current, of);
    }
  }, [of]);
  return <canvas ref={canvas} class={of ? "picture" : "picture waiting"} width={1} height={1} />;
}
