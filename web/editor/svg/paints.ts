// An SVG shape's fill or stroke, as a colour or as a gradient in the table's coordinates.
import type { DrawnPaint } from "../../engine/edit-types";

const MOST_INHERITED = 8;
const mixer = document
  .createElement("canvas")
  .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;

export const fine = (value: number): number => Math.round(value * 100) / 100;

/** Takes any colour of CSS. */
function hexadecimal(colour: string, opacity: number): string {
  mixer.clearRect(0, 0, 1, 1);
  mixer.fillStyle = colour;
  mixer.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = mixer.getImageData(0, 0, 1, 1).data;
  const digits = [red, green, blue, Math.round(alpha * opacity)].map((byte) =>
    byte.toString(16).padStart(2, "0"),
  );
  return `#${digits.join("").replace(/ff$/, "")}`;
}

/** What a value such as url("#id") refers to. */
export function referent(shape: Element, value: string): Element | null {
  const id = /^url\("#(.*?)"\)/.exec(value)?.[1];
  return id ? (shape.getRootNode() as ShadowRoot).getElementById(id) : null;
}

/** Inkscape keeps a gradient's stops in one element, and its place in another that refers to it. */
function lineage(gradient: SVGGradientElement): SVGGradientElement[] {
  const chain = [gradient];
  while (chain.length < MOST_INHERITED) {
    const parent = referent(gradient, `url("#${chain.at(-1)?.dataset.inherits}")`);
    if (!(parent instanceof SVGGradientElement)) {
      break;
    }
    chain.push(parent);
  }
  return chain;
}

/** A skew turns a gradient's bands, so its line is found again from how fast it changes. */
function lineThrough(matrix: DOMMatrix, x1: number, y1: number, x2: number, y2: number) {
  const { a, b, c, d } = matrix.inverse();
  const [dx, dy] = [x2 - x1, y2 - y1];
  const [gx, gy] = [a * dx + b * dy, c * dx + d * dy];
  const stretch = (dx * dx + dy * dy) / (gx * gx + gy * gy) || 0;
  const { x, y } = matrix.transformPoint({ x: x1, y: y1 });
  return [x, y, x + gx * stretch, y + gy * stretch].map(fine) as [number, number, number, number];
}

function gradientOf(
  gradient: SVGGradientElement,
  shape: SVGGraphicsElement,
  placement: DOMMatrix,
  opacity: number,
): DrawnPaint | undefined {
  const chain = lineage(gradient);
  const having = (name: string) => chain.find((each) => each.hasAttribute(name));
  const number = (name: string, usual: number) => {
    const text = having(name)?.getAttribute(name);
    return text ? Number.parseFloat(text) / (text.endsWith("%") ? 100 : 1) || 0 : usual;
  };
  const stops = [
    ...(chain.find((each) => each.querySelector("stop"))?.querySelectorAll("stop") ?? []),
  ];
  const colours = stops
    .map((stop) => getComputedStyle(stop))
    .map((style) => hexadecimal(style.stopColor, opacity * Number(style.stopOpacity)));
  if (colours.length < 2) {
    return colours[0];
  }
  const { x, y, width, height } = shape.getBBox();
  const isOwn = having("gradientUnits")?.getAttribute("gradientUnits") !== "userSpaceOnUse";
  const matrix = placement
    .multiply(isOwn ? new DOMMatrix([width, 0, 0, height, x, y]) : undefined)
    .multiply(having("gradientTransform")?.gradientTransform.baseVal.consolidate()?.matrix);
  const offsets = stops.map((_, index) =>
    fine(
      Math.min(1, Math.max(0, ...stops.slice(0, index + 1).map(({ offset }) => offset.baseVal))),
    ),
  );
  if (gradient instanceof SVGLinearGradientElement) {
    const line = lineThrough(
      matrix,
      number("x1", 0),
      number("y1", 0),
      number("x2", 1),
      number("y2", 0),
    );
    return { line, "stop-colors": colours, offsets };
  }
  const centre = matrix.transformPoint({ x: number("cx", 0.5), y: number("cy", 0.5) });
  const radius = (across: number, down: number) =>
    fine(number("r", 0.5) * Math.hypot(across, down));
  return {
    ellipse: [
      fine(centre.x),
      fine(centre.y),
      radius(matrix.a, matrix.c),
      radius(matrix.b, matrix.d),
    ],
    "stop-colors": colours,
    offsets,
  };
}

export function paintOf(
  shape: SVGGraphicsElement,
  which: "fill" | "stroke",
  placement: DOMMatrix,
): DrawnPaint | undefined {
  const style = getComputedStyle(shape);
  const opacity = Number(style[`${which}Opacity`]);
  const gradient = referent(shape, style[which]);
  if (gradient instanceof SVGGradientElement) {
    return gradientOf(gradient, shape, placement, opacity);
  }
  return /^(none|url)/.test(style[which]) || opacity === 0
    ? undefined
    : hexadecimal(style[which], opacity);
}
