// One running game engine: outlane.h, with types. An Engine can hold any number of them.
import type { Bytes } from "./bytes";
import { type Diagnostic, type Engine, notNull, type TableFile } from "./engine";
import type { Exports, Pointer } from "./exports";
import type { Input } from "./input";
import { readStatus, type Status } from "./status";

export const SAMPLE_RATE = 48000;

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Picture {
  /** A view of the engine's memory, which lasts until the next call. */
  image: ImageData;
  /** Where it differs from the last picture. */
  changes: Area[];
}

export interface Option {
  key: string;
  label: string;
  help: string;
  value: string;
  choices: { value: string; label: string }[];
}

export interface Rumble {
  port: number;
  /** Both are from 0 to 1. */
  strong: number;
  weak: number;
}

export type SaveKind = "scores" | "progress";
const READ_RESULTS = ["read", "blank", "damaged", "newer", "crowded"] as const;
/** See OutlaneScores in core/api/scores.h. */
export type ReadResult = (typeof READ_RESULTS)[number];

function toAxis(share: number): number {
  return Math.round(Math.max(-1, Math.min(share, 1)) * 32767);
}

export class Session {
  /** The C `Session *`, for a page's own glue. */
  readonly pointer: Pointer;
  private readonly c: Exports;

  /** Opens on the list of built-in tables, at 640x480. */
  constructor(readonly engine: Engine) {
    this.c = engine.exports;
    this.pointer = notNull(this.c.session_create());
  }

  destroy(): void {
    this.c.session_destroy(this.pointer);
  }

  /** Shows the table in attract mode, or the error screen if any diagnostic is an error. */
  open(file: TableFile): Diagnostic[] {
    const { engine } = this;
    return engine.withText(file.name, (name) =>
      engine.withBytes(file.bytes, (bytes, size) =>
        engine.reply(this.c.session_open(this.pointer, name, bytes, size)),
      ),
    );
  }

  step({ keys = 0, pads = [], fingers = [], motion }: Input = {}): void {
    for (const [port, pad] of pads.entries()) {
      this.c.session_add_pad(this.pointer, port, pad.buttons, ...pad.axes.map(toAxis));
    }
    for (const { x, y } of fingers) {
      this.c.session_add_touch(this.pointer, toAxis(x), toAxis(y));
    }
    if (motion) {
      this.c.session_add_motion(this.pointer, motion.x, motion.y, motion.z);
    }
    this.c.session_step(this.pointer, keys);
  }

  draw(): Picture {
    const count = this.c.session_draw(this.pointer);
    const width = this.c.session_width(this.pointer);
    const height = this.c.session_height(this.pointer);
    const pixels = notNull(this.c.session_pixels(this.pointer)) >>> 0;
    const { buffer } = this.engine;
    const numbers = new Int32Array(buffer, this.c.session_changes(this.pointer) >>> 0, 4 * count);
    const changes = Array.from({ length: count }, (_, index) => {
      const [x = 0, y = 0, width = 0, height = 0] = numbers.subarray(4 * index);
      return { x, y, width, height };
    });
    const rgba = new Uint8ClampedArray(buffer, pixels, 4 * width * height);
    return { image: new ImageData(rgba, width, height), changes };
  }

  /** The last frame's samples, left and right in turn. */
  mix(): Int16Array {
    const count = this.c.session_mix(this.pointer);
    const stereo = this.c.session_stereo(this.pointer) >>> 0;
    return new Int16Array(this.engine.buffer, stereo, 2 * count).slice();
  }

  rumble(): Rumble {
    return {
      port: this.c.session_rumble_port(this.pointer),
      strong: this.c.session_rumble(this.pointer, 0) / 0xffff,
      weak: this.c.session_rumble(this.pointer, 1) / 0xffff,
    };
  }

  status(): Status {
    return readStatus(new DataView(this.engine.buffer, this.c.session_status(this.pointer) >>> 0));
  }

  /** As `outlane replay` prints it. */
  stateHash(): string {
    return BigInt.asUintN(64, this.c.session_hash(this.pointer)).toString(16).padStart(16, "0");
  }

  nextNotice(): string | undefined {
    const notice = this.c.session_next_notice(this.pointer);
    return notice ? this.engine.text(notice) : undefined;
  }

  /** Keys are those of docs/options.md, with or without "outlane_". */
  option(key: string): Option {
    const option = this.engine.withText(key, (text) =>
      this.engine.reply<Option | null>(this.c.session_option(this.pointer, text)),
    );
    if (!option) {
      throw new Error(`There is no option "${key}".`);
    }
    return option;
  }

  /** False, with nothing changed, if there is no such option or value. */
  setOption(key: string, value: string): boolean {
    return this.engine.withText(key, (keyText) =>
      this.engine.withText(
        value,
        (valueText) => this.c.session_set_option(this.pointer, keyText, valueText) !== 0,
      ),
    );
  }

  /** After each step: carries out any change from the engine's Settings page, and returns it. */
  takeSetting(): Option | undefined {
    const key = this.c.session_take_setting(this.pointer);
    return key ? this.option(this.engine.text(key)) : undefined;
  }

  /** The next picture is baked afresh, which takes far longer than a frame. */
  setSize(width: number, height: number): void {
    this.c.session_set_size(this.pointer, width, height);
  }

  get frameRate(): number {
    return this.c.session_frame_rate(this.pointer);
  }

  /** Stores any score or progress that is still waiting out a rollback. */
  settle(): void {
    this.c.session_settle(this.pointer);
  }

  /** Merges one of the core's files into what the session has stored. */
  readSave(kind: SaveKind, file: Uint8Array): ReadResult {
    const result = this.engine.withBytes(file, (bytes, size) =>
      this.c[`${kind}_read`](this.pointer, bytes, size),
    );
    return READ_RESULTS[result] ?? "newer";
  }

  /** There is no progress file until there is progress, and this is then empty. */
  writeSave(kind: SaveKind): Bytes {
    const write = this.c[`${kind}_write`];
    const size = write(this.pointer, 0, 0);
    return this.engine.withBlock(size, (block) =>
      this.engine.view(block, write(this.pointer, block, size)).slice(),
    );
  }

  /** Changes when the file is worth writing again. */
  saveRevision(kind: SaveKind): number {
    return this.c[`${kind}_revision`](this.pointer);
  }
}
