// What the editor and the engine say to each other. Lengths are in the table's units, from its top
// left. Offsets are CodeMirror's: UTF-16 units of a text whose lines end in "\n".

export type Point = [x: number, y: number];
export type Box = [left: number, top: number, right: number, bottom: number];
/** Keys and list indices from the top of the text, such as ["elements", 3, "look"]. */
export type JsonPath = (string | number)[];
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export interface Span {
  from: number;
  to: number;
}

/** A CodeMirror ChangeSpec. */
export interface TextEdit extends Span {
  insert: string;
}

export interface Change {
  /** In order, and in the offsets of the text before any of them. */
  edits: TextEdit[];
  /** Where each added entry starts in the new text: see TableText.partsAt. */
  added: number[];
  /** Why nothing can be done, as a sentence for the author. There are then no edits. */
  refusal?: string;
}

export type MediaUse = "floor" | "image" | "sprite" | "tile" | "sound" | "music" | "recording";

export interface EmbedOptions {
  /** By default a picture is a floor, and a recording is a sound or, if it is long, music. */
  as?: MediaUse;
  /** By default it is named after its file. */
  name?: string;
  /** Of a sprite's or a tile's sheet. */
  frames?: [columns: number, rows: number];
}

export interface Embedding extends Change {
  /** Unless it was refused. The note is for the author, and may be empty. */
  embedded?: { as: MediaUse; name: string; replaced: boolean; note: string };
}

export interface Problem extends Span {
  error: boolean;
  message: string;
}

export interface Outline {
  /** x and y in turn. */
  points: number[];
  closed: boolean;
}

/** An entry of the text that led to a part. */
export interface Origin extends Span {
  path: JsonPath;
  /** As written: "group", "use", "cabinet", "lower_playfield" or a part's own type. */
  type: string;
  /** Whether the part is in this entry's mirror image, and in which copy of its repeat, from 0. */
  mirrored: boolean;
  copy: number;
}

/** One element, after mirrors, repeats, groups and assemblies have been expanded. */
export interface Part {
  /** Its place in TableText.parts. Only edits that add or remove parts change it. */
  index: number;
  type: string;
  name: string;
  /** The innermost entry of the text, which edits change. Several parts may share one. */
  entry: Origin;
  /** The groups and uses round that entry, from the outermost. */
  within: Origin[];
  /** An assembly made it. It can be changed only by the assembly's properties. */
  generated: boolean;
  bounds: Box;
  /** All of the picture that it can affect, with its shadow and its glow. */
  reach: Box;
  outlines: Outline[];
}

/** An item of the floor's art that can be dragged. */
export interface FloorArt extends Span {
  /** Its place among all the floor's items. */
  index: number;
  path: JsonPath;
  bounds: Box;
}

/** Scaled and turned clockwise about the middle of its bounds, and then moved. */
export interface ArtMotion {
  by?: Point;
  degrees?: number;
  factor?: number;
}

export interface Handle {
  /** Its place among its part's handles. */
  id: number;
  /** A "control" bends a curve. A "height" is dragged up the screen to raise a ramp there. */
  kind: "point" | "control" | "height" | "radius" | "width" | "length" | "heading" | "to";
  at: Point;
  /** The point to draw a line to it from. */
  anchor?: Point;
  /** Of a height, radius, width, length or heading. */
  value?: number;
}

export interface TableFacts {
  id: string;
  name: string;
  size: Point;
  /** The centre line that "mirror" reflects in. */
  mirrorX: number;
  ballRadius: number;
  /** Its named colours, as #rrggbb. */
  colours: Record<string, string>;
}

export interface Kind {
  type: string;
  help: string;
  /** The palette's heading for it, and its place there. */
  shelf: string;
  order: number;
}

/** A key of the format. A "rule" is a string of names, actions or an expression. */
export interface Field {
  key: string;
  help: string;
  type:
    | "number"
    | "flag"
    | "text"
    | "keyword"
    | "colour"
    | "pair"
    | "path"
    | "reference"
    | "record"
    | "rule";
  shape: "one" | "list" | "map";
  required: boolean;
  usual?: number | string | boolean;
  keywords?: string[];
  /** The name space that it refers to: see Name. */
  space?: string;
  record?: string;
}

/** An object of the format: see Record in core/format/field.h. */
export interface Declaration {
  name: string;
  help: string;
  fields: Field[];
  variants: Declaration[];
  tag?: string;
  shorthand?: string;
  sibling?: string;
}

export interface Question {
  label: string;
  /** The first three are answered with some of the choices. */
  type: "switches" | "holes" | "lamps" | "sound" | "number" | "words";
  usual: string;
  /** Of a number, of the choices, or of the bytes of words. */
  least: number;
  most: number;
  choices: string[];
  suggested: string[];
}

/** A common rule, which the engine writes from the answers. */
export interface Recipe {
  id: string;
  title: string;
  help: string;
  questions: Question[];
}

export type DrawnPaint =
  | string
  | ({ "stop-colors": string[]; offsets: number[] } & (
      | { line: [x1: number, y1: number, x2: number, y2: number] }
      | { ellipse: [x: number, y: number, rx: number, ry: number] }
    ));

/** A path or some lettering from an SVG file, with its transforms applied, or an embedded picture. */
export interface DrawnShape {
  d?: string;
  characters?: string;
  href?: string;
  extent?: Point;
  /** Level with the middle of the capitals, or at a picture's top left. */
  position?: Point;
  rotate?: number;
  "cap-height"?: number;
  "text-anchor"?: string;
  fill?: DrawnPaint;
  "fill-rule"?: string;
  stroke?: DrawnPaint;
  "stroke-width"?: number;
  "stroke-linecap"?: string;
  "stroke-dasharray"?: number[];
  opacity?: number;
  "clip-path"?: string;
}

export interface Name {
  name: string;
  /** The engine's noun for its name space, such as "element", "sound" or "look". */
  space: string;
  /** An element's type. */
  type?: string;
  /** What rules may write after an element's name and a dot. */
  events?: string[];
}

/** What stands at an offset. */
export interface Spot extends Span {
  path: JsonPath;
  inKey: boolean;
}

export interface PicturePlan {
  region: Box;
  /** Pixels to a unit. Pixel art comes at 1, for the page to enlarge. */
  scale: number;
  lamps?: "on" | "off" | "game";
  /** Draws only this much of the region, to lay over an earlier picture of it: see Part.reach. */
  only?: Box;
}

export interface TablePicture {
  /** What it shows: the region asked for, cut to the table and rounded to whole pixels. */
  region: Box;
  width: number;
  height: number;
  /** For `new ImageData(rgba, width, height)`. */
  rgba: Uint8ClampedArray<ArrayBuffer>;
}

export interface ShotLine {
  shot: string;
  flipper: string;
  feed: string;
  /** The window. */
  milliseconds: number;
  /** The ball's path from the middle of the window: x and y in turn. */
  points: number[];
}

export interface Shots {
  lines: ShotLine[];
  /** The shots that no flip made: those that one should have, and the rest. */
  unreachable: string[];
  missed: string[];
}

export interface Throw {
  at: Point;
  /** In units a second. */
  velocity: Point;
  /** The ramp or platform to start on. */
  layer?: string;
}

export interface Flight {
  /** x and y in turn, for each sixtieth of a second. */
  points: number[];
  events: { frame: number; text: string }[];
  end: "drained" | "stopped" | "held" | "moving";
}

export interface Hazard {
  kind: "trap" | "loop" | "leak" | "gap";
  at: Point;
  message: string;
  /** The ball that shows it. */
  replay: Flight;
}

export interface Variable {
  name: string;
  /** "variable", "counter", "timer", "mode" and so on. */
  kind: string;
  value: number;
}

export interface Happening {
  kind: string;
  text: string;
  /** The line of a rule that fired, from 1. */
  line?: number;
}
