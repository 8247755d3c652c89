// Any SVG shape as path data, with a transform applied.
import svgpath from "svgpath";

function ellipse(x: number, y: number, rx: number, ry: number): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 0 1 ${2 * rx} 0a${rx} ${ry} 0 0 1 ${-2 * rx} 0Z`;
}

function rectangle(shape: SVGRectElement): string {
  const [x = 0, y = 0, width = 0, height = 0, across = 0, down = 0] = (
    ["x", "y", "width", "height", "rx", "ry"] as const
  ).map((key) => shape[key].baseVal.value);
  const rx = Math.min(across || down, width / 2);
  const ry = Math.min(down || across, height / 2);
  const corner = (dx: number, dy: number) =>
    rx > 0 ? `a${rx} ${ry} 0 0 1 ${dx * rx} ${dy * ry}` : "";
  const [w, h] = [width - 2 * rx, height - 2 * ry];
  return `M${x + rx} ${y}h${w}${corner(1, 1)}v${h}${corner(-1, 1)}h${-w}${corner(-1, -1)}${rx > 0 ? `v${-h}` : ""}${corner(1, -1)}Z`;
}

function pathData(shape: SVGGeometryElement): string {
  if (shape instanceof SVGRectElement) {
    return rectangle(shape);
  }
  if (shape instanceof SVGCircleElement || shape instanceof SVGEllipseElement) {
    const [rx, ry] = shape instanceof SVGCircleElement ? [shape.r, shape.r] : [shape.rx, shape.ry];
    return ellipse(
      shape.cx.baseVal.value,
      shape.cy.baseVal.value,
      rx.baseVal.value,
      ry.baseVal.value,
    );
  }
  if (shape instanceof SVGLineElement) {
    return `M${[shape.x1, shape.y1, shape.x2, shape.y2].map(({ baseVal }) => baseVal.value).join(" ")}`;
  }
  const points = shape.getAttribute("points");
  return points
    ? `M${points}${shape instanceof SVGPolygonElement ? "Z" : ""}`
    : (shape.getAttribute("d") ?? "");
}

/** Empty if it draws nothing. */
export function outlineOf(shape: SVGGeometryElement, { a, b, c, d, e, f }: DOMMatrix): string {
  const path = svgpath(pathData(shape));
  return path.segments.length < 2 ? "" : path.matrix([a, b, c, d, e, f]).abs().round(2).toString();
}

/** A wall is solid only if its path is closed, so a filled shape must be, and an outline must not. */
export function asWall(data: string, isSolid: boolean): string {
  return data
    .split(/(?=M)/)
    .map((contour) => {
      const [, x, y] = svgpath(contour).segments[0] ?? [];
      const open = contour.replace(/Z$/, "");
      return isSolid ? `${open}Z` : open === contour ? open : `${open}L${x} ${y}`;
    })
    .join("");
}
