// Pictures and analysis of a text. They are slow, so a page runs them in a worker: see Analyst.
import type { EditExports } from "./edit-exports";
import type { Flight, Hazard, PicturePlan, Shots, TablePicture, Throw } from "./edit-types";
import type { Engine } from "./engine";
import type { Pointer } from "./exports";

/** In the order of OutlaneLamps. */
const LAMPS = ["game", "on", "off"];
/** For each setting of the table's parts. `outlane playtest` drops many more. */
const DROPS = 400;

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
