// Pictures and analysis of a text. They are slow, so a page runs them in a worker: see Analyst.
import { applyEdits, TableText } from "./edit";
import type { EditExports } from "./edit-exports";
import type {
  Box,
  Flight,
  Hazard,
  PicturePlan,
  Point,
  Shots,
  TablePicture,
  Throw,
} from "./edit-types";
import type { Engine } from "./engine";
import type { Pointer } from "./exports";

/** In the order of OutlaneLamps. */
const LAMPS = ["game", "on", "off"];
/** For each setting of the table's parts. `outlane playtest` drops many more. */
const DROPS = 400;

/** Round a part, in its picture for the palette; and the least that such a picture shows. */
const SAMPLE_MARGIN = 1.2;
const SAMPLE_LEAST = 40;

/** Each method gives undefined if the text has errors. */
export class Studies {
  constructor(private readonly engine: Engine<EditExports>) {}

  picture(text: string, plan: PicturePlan): TablePicture | undefined {
    const { region, scale, lamps = "on", only = region } = plan;
    const boxes = new Uint8Array(Float32Array.of(...region, ...only).buffer);
    const reply = this.engine.withBytes(boxes, (block) =>
      this.ask<Omit<TablePicture, "rgba"> & { pixels: Pointer }>(text, (study) =>
        this.engine.exports.study_picture(study, block, scale, LAMPS.indexOf(lamps)),
      ),
    );
    if (!reply) {
      return undefined;
    }
    const { pixels, ...picture } = reply;
    const bytes = this.engine.view(pixels, 4 * picture.width * picture.height);
    return { ...picture, rgba: new Uint8ClampedArray(bytes) };
  }

  /** A square picture of a new part of each type, as it would look at that place on the table. */
  samples(text: string, types: string[], at: Point, pixels: number): (TablePicture | undefined)[] {
    const table = new TableText(this.engine, text);
    const pictures = types.map((type) => {
      const after = new TableText(this.engine, applyEdits(text, table.add(type, at).edits));
      const part = after.parts.slice(table.parts.length).at(-1);
      after.close();
      if (!part) {
        return undefined;
      }
      // Its first outline is its body, without any path that it walks.
      const points = part.outlines[0]?.points ?? [];
      const [xs = [], ys = []] = [0, 1].map((axis) => points.filter((_, i) => i % 2 === axis));
      const [left, right, top, bottom] = [
        Math.min(...xs),
        Math.max(...xs),
        Math.min(...ys),
        Math.max(...ys),
      ];
      const half = Math.max(SAMPLE_LEAST, SAMPLE_MARGIN * Math.max(right - left, bottom - top)) / 2;
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const region: Box = [x - half, y - half, x + half, y + half];
      return this.picture(after.text, { region, scale: pixels / (2 * half) });
    });
    table.close();
    return pictures;
  }

  /** A quick sweep is coarser, and leaves out the shots that need targets down or parts switched. */
  shots(text: string, quick = false): Shots | undefined {
    return this.ask(text, (study) => this.engine.exports.study_shots(study, Number(!quick)));
  }

  hazards(text: string): Hazard[] | undefined {
    return this.ask(text, (study) => this.engine.exports.study_hazards(study, DROPS));
  }

  throwBall(text: string, { at, velocity, layer = "" }: Throw): Flight | undefined {
    return this.engine.withText(layer, (name) =>
      this.ask(text, (study) => this.engine.exports.study_throw(study, ...at, ...velocity, name)),
    );
  }

  private ask<Shape>(text: string, query: (study: Pointer) => Pointer): Shape | undefined {
    const { study_open, study_close } = this.engine.exports;
    const study = this.engine.withBytes(new TextEncoder().encode(text), study_open);
    const reply = study === 0 ? null : this.engine.reply<Shape | null>(query(study));
    study_close(study);
    return reply ?? undefined;
  }
}
