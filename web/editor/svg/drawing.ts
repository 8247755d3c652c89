// Reads an SVG file's shapes as the browser lays them out, with all their transforms.
import type { Box, DrawnShape, Point } from "../../engine/edit-types";
import { InertCopy } from "./inert-copy";
import { asWall, outlineOf } from "./outlines";
import { fine, paintOf, referent } from "./paints";

/** Of a font's size. */
const CAP_HEIGHT = 0.7;
/** A filled shape that covers this much of the page each way is its background, and no wall. */
const BACKGROUND = 0.95;
const THINNEST_RAIL = 1;

interface Inherited {
  opacity: number;
  clip?: string;
}

/** The page is at the top left of the window, so the window's pixels are the table's units. */
function placementOf(element: SVGGraphicsElement): DOMMatrix {
  return DOMMatrix.fromMatrix(element.getScreenCTM() ?? undefined);
}

function clipOf(element: SVGGraphicsElement): string | undefined {
  const clip = referent(element, getComputedStyle(element).clipPath);
  const outlines = [...(clip?.children ?? [])]
    .filter((shape) => shape instanceof SVGGeometryElement)
    .map((shape) =>
      outlineOf(
        shape,
        placementOf(element).multiply(shape.transform.baseVal.consolidate()?.matrix),
      ),
    );
  return outlines.join("") || undefined;
}

function lettering(line: SVGTextContentElement, placement: DOMMatrix, scale: number): DrawnShape {
  const { fontSize, textAnchor } = getComputedStyle(line);
  const height = CAP_HEIGHT * Number.parseFloat(fontSize);
  const start = line.getStartPositionOfChar(0);
  const along =
    textAnchor === "start" ? 0 : line.getComputedTextLength() / (textAnchor === "middle" ? 2 : 1);
  const { x, y } = placement.transformPoint({ x: start.x + along, y: start.y - height / 2 });
  return {
    characters: line.textContent?.trim().replace(/\s+/g, " "),
    position: [fine(x), fine(y)],
    rotate: fine((Math.atan2(placement.b, placement.a) * 180) / Math.PI) || undefined,
    "cap-height": fine(height * scale),
    "text-anchor": textAnchor,
  };
}

function shapeOf(
  element: SVGGeometryElement | SVGTextContentElement,
  { opacity, clip }: Inherited,
): DrawnShape[] {
  const style = getComputedStyle(element);
  const placement = placementOf(element);
  const scale = Math.sqrt(Math.abs(placement.a * placement.d - placement.b * placement.c));
  const length = (text: string) => fine(Number.parseFloat(text) * scale);
  const form =
    element instanceof SVGGeometryElement
      ? { d: outlineOf(element, placement) }
      : lettering(element, placement, scale);
  const fill = element instanceof SVGLineElement ? undefined : paintOf(element, "fill", placement);
  const stroke = length(style.strokeWidth) > 0 ? paintOf(element, "stroke", placement) : undefined;
  const [dash = 0, gap = dash] = style.strokeDasharray.split(",").map(length);
  const shape: DrawnShape = {
    ...form,
    fill,
    "fill-rule": fill && form.d && style.fillRule === "evenodd" ? "evenodd" : undefined,
    stroke,
    "stroke-width": stroke ? length(style.strokeWidth) : undefined,
    "stroke-linecap": stroke && style.strokeLinecap,
    "stroke-dasharray": stroke && dash > 0 ? [dash, gap] : undefined,
    opacity: opacity < 1 ? fine(opacity) : undefined,
    "clip-path": clip,
  };
  return form.d !== "" && (fill || stroke) && style.visibility === "visible" ? [shape] : [];
}

export class Drawing {
  private readonly copy: InertCopy;
  /** The page's width over its height. */
  readonly shape: number;

  /** Throws a sentence for the author. */
  constructor(text: string) {
    this.copy = new InertCopy(text);
    const { root } = this.copy;
    this.shape = this.laidOut([0, 0, 1, 1], () => {
      if (!root.viewBox.baseVal?.width) {
        const sized = [root.width, root.height].every(
          ({ baseVal }) => baseVal.unitType !== SVGLength.SVG_LENGTHTYPE_PERCENTAGE,
        );
        const { x, y, width, height } = sized
          ? new DOMRect(0, 0, root.width.baseVal.value, root.height.baseVal.value)
          : root.getBBox();
        root.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
      }
      return root.viewBox.baseVal.width / root.viewBox.baseVal.height;
    });
    if (!(this.shape > 0 && Number.isFinite(this.shape))) {
      throw new Error("That drawing is empty.");
    }
  }

  get leftOut(): string[] {
    return [...this.copy.leftOut];
  }

  /** Its shapes, with its page laid on that box of the table. */
  shapes(box: Box, as: "art" | "walls"): DrawnShape[] {
    const size: Point = [box[2] - box[0], box[3] - box[1]];
    for (const [name, value] of Object.entries({
      x: box[0],
      y: box[1],
      width: size[0],
      height: size[1],
    })) {
      this.copy.root.setAttribute(name, String(value));
    }
    return this.laidOut(box, () =>
      this.gather(this.copy.root, { opacity: 1 }, as === "walls" ? size : undefined),
    );
  }

  /** With the page's size, it gathers walls. */
  private gather(element: Element, outer: Inherited, page: Point | undefined): DrawnShape[] {
    const style = getComputedStyle(element);
    if (
      !(element instanceof SVGGraphicsElement) ||
      element.matches("defs, clipPath") ||
      style.display === "none"
    ) {
      return [];
    }
    const inherited = {
      opacity: outer.opacity * Number(style.opacity),
      clip: clipOf(element) ?? outer.clip,
    };
    if (
      element.children.length > 0 ||
      !(element instanceof SVGGeometryElement || element instanceof SVGTextContentElement)
    ) {
      return [...element.children].flatMap((child) => this.gather(child, inherited, page));
    }
    const isBlank =
      element instanceof SVGTextContentElement &&
      (!element.textContent?.trim() || element.getNumberOfChars() === 0);
    const shapes = isBlank ? [] : shapeOf(element, inherited);
    if (!page) {
      return shapes;
    }
    const { width, height } = element.getBoundingClientRect();
    const isBackground = width >= BACKGROUND * page[0] && height >= BACKGROUND * page[1];
    return shapes.flatMap(({ d, fill, "stroke-width": thickness = 0 }) =>
      d && !(fill && isBackground)
        ? {
            d: asWall(d, fill !== undefined),
            "stroke-width": fill ? undefined : Math.max(thickness, THINNEST_RAIL),
          }
        : [],
    );
  }

  private laidOut<Result>(box: Box, read: () => Result): Result {
    const host = document.createElement("div");
    const shadow = host.attachShadow({ mode: "closed" });
    const window = document.createElementNS(this.copy.root.namespaceURI, "svg");
    host.style.cssText =
      "all: initial !important; position: fixed !important; inset: 0 !important; opacity: 0 !important";
    window.setAttribute(
      "style",
      `position: absolute; width: ${box[2]}px; height: ${box[3]}px; transform: none`,
    );
    window.append(this.copy.root);
    shadow.adoptedStyleSheets = [this.copy.sheet];
    shadow.append(window);
    document.body.append(host);
    try {
      return read();
    } finally {
      host.remove();
    }
  }
}
