// Copies the shapes of an SVG file, and nothing that could run or fetch anything. The browser must lay
// the copy out to give its styles and transforms, so it holds only what is listed here.
const SVG = "http://www.w3.org/2000/svg";
const MOST_ELEMENTS = 20_000;
const MOST_DEPTH = 100;

const words = (list: string) => new Set(list.split(/\s+/));
const ELEMENTS = words(`svg g defs path rect circle ellipse line polyline polygon text tspan
  linearGradient radialGradient stop clipPath`);
const GEOMETRY =
  words(`id class viewBox preserveAspectRatio transform d points x y width height rx ry cx cy r
  x1 y1 x2 y2 dx dy offset gradientUnits gradientTransform`);
const STYLES =
  words(`display visibility opacity color fill fill-opacity fill-rule stroke stroke-width
  stroke-opacity stroke-linecap stroke-dasharray stop-color stop-opacity clip-path font-size text-anchor
  transform transform-origin transform-box`);
/** What changes the picture, but has no likeness in a table's art. */
const LEFT_OUT = new Map([
  ["image", "pictures"],
  ["filter", "blurs and shadows"],
  ["mask", "masks"],
  ["pattern", "patterns"],
  ["marker", "arrowheads"],
  ["foreignObject", "web content"],
]);

/** A value may refer only to something in the same file. An escape could hide anything else. */
function isInert(value: string): boolean {
  return !/\\|url\((?!["']?#)/i.test(value);
}

function copyStyle(from: CSSStyleDeclaration, to: CSSStyleDeclaration): void {
  for (const name of STYLES) {
    const value = from.getPropertyValue(name);
    if (value && isInert(value)) {
      to.setProperty(name, value, from.getPropertyPriority(name));
    }
  }
}

export class InertCopy {
  readonly root: SVGSVGElement;
  readonly sheet = new CSSStyleSheet();
  readonly leftOut = new Set<string>();
  private count = 0;

  /** Throws a sentence for the author. */
  constructor(text: string) {
    // Nothing in a parsed file runs, but a browser would still log each handler as a breach of policy.
    const quiet = text.replace(/\s(?=on[a-z]+=["'])/g, " data-");
    const file = new DOMParser().parseFromString(quiet, "image/svg+xml");
    if (file.querySelector("parsererror") || !(file.documentElement instanceof SVGSVGElement)) {
      throw new Error("That is not an SVG file, or it is damaged.");
    }
    this.root = this.copy(file.documentElement, "svg", 0) as SVGSVGElement;
    for (const style of file.querySelectorAll("style")) {
      this.copySheet(style.textContent ?? "");
    }
  }

  /** A sheet that is made here ignores @import, and fetches nothing until it is applied. */
  private copySheet(text: string): void {
    const original = new CSSStyleSheet();
    original.replaceSync(text);
    for (const rule of original.cssRules) {
      if (rule instanceof CSSStyleRule) {
        const index = this.sheet.insertRule(`${rule.selectorText} {}`, this.sheet.cssRules.length);
        copyStyle(rule.style, (this.sheet.cssRules[index] as CSSStyleRule).style);
      }
    }
  }

  private copy(from: SVGElement, tag: string, depth: number): SVGElement {
    if (++this.count > MOST_ELEMENTS || depth > MOST_DEPTH) {
      throw new Error("That drawing has too many shapes. Export it as a PNG instead.");
    }
    const to = document.createElementNS(SVG, tag);
    for (const { name, value } of from.attributes) {
      if ((GEOMETRY.has(name) || STYLES.has(name)) && isInert(value)) {
        to.setAttribute(name, value);
      }
    }
    copyStyle(from.style, to.style);
    const link = "href" in from ? (from.href as SVGAnimatedString).baseVal : "";
    const target = link.startsWith("#") ? from.ownerDocument.getElementById(link.slice(1)) : null;
    if (from instanceof SVGUseElement) {
      to.setAttribute(
        "transform",
        `${to.getAttribute("transform") ?? ""} translate(${from.x.baseVal.valueInSpecifiedUnits} ${from.y.baseVal.valueInSpecifiedUnits})`,
      );
      to.append(this.used(from, target, depth));
    } else {
      to.dataset.inherits = target?.id;
      to.append(...[...from.childNodes].map((child) => this.child(child, depth)));
    }
    return to;
  }

  private used(use: SVGUseElement, target: Node | null, depth: number): Node | string {
    if (!(target instanceof SVGSymbolElement)) {
      return this.child(target, depth);
    }
    const symbol = this.copy(target, "svg", depth + 1);
    for (const name of ["width", "height"].filter((each) => use.hasAttribute(each))) {
      symbol.setAttribute(name, use.getAttribute(name) as string);
    }
    return symbol;
  }

  private child(node: Node | null, depth: number): Node | string {
    if (!(node instanceof SVGElement)) {
      return node instanceof Text ? node.data : "";
    }
    const tag = ["use", "a", "switch"].includes(node.localName) ? "g" : node.localName;
    const missed = LEFT_OUT.get(tag);
    if (missed) {
      this.leftOut.add(missed);
    }
    return ELEMENTS.has(tag) ? this.copy(node, tag, depth + 1) : "";
  }
}
