// The engine's declarations of the format, from which forms, completion and the palette are made.
import type { EditExports } from "./edit-exports";
import type { Declaration, Field, Json, JsonPath, Kind } from "./edit-types";
import type { Engine } from "./engine";

/** Gives what a text holds at a path. Objects and lists need only be other than undefined. */
export type Lookup = (path: JsonPath) => Json | undefined;

/** What may stand at a path. */
export interface Place {
  /** The field that leads there. For an entry of a list or a map, its shape is "one". */
  field: Field | undefined;
  /** If it is an object: its keys, with those of its variant first. */
  fields: Field[];
  help: string;
  /** The field that a bare value stands for. */
  shorthand?: Field;
  /** The key that chooses among the variants. Without one, a variant's name is itself a key. */
  tag?: string;
  variants: Declaration[];
  /** How many of the fields are the variant's. */
  own: number;
}

export class Format {
  readonly kinds: Kind[];
  private readonly records: Declaration[];

  constructor(private readonly engine: Engine<EditExports>) {
    this.records = engine.reply(engine.exports.format_records());
    this.kinds = engine.reply(engine.exports.format_kinds());
    this.kinds.sort((a, b) => a.order - b.order);
  }

  /** A file's text, from whichever encoding it has, with lines that end in "\n". */
  decode(bytes: Uint8Array): string {
    return this.engine.text(this.engine.withBytes(bytes, this.engine.exports.format_decode));
  }

  at(path: JsonPath, lookup: Lookup): Place {
    let place = this.place(undefined, this.records[0], [], lookup);
    for (const [depth, step] of path.entries()) {
      // A bare list stands for its record's shorthand.
      const isBareList = typeof step === "number" && place.field?.shape === "one";
      const holder = isBareList ? (place.shorthand ?? place.field) : place.field;
      // A list of one may have no brackets, so a key there is its entry's.
      const isEntry = holder && (typeof step === "number" || holder.shape === "map");
      const field = isEntry
        ? { ...holder, shape: "one" as const }
        : place.fields.find(({ key }) => key === String(step).toLowerCase());
      const record = field?.shape === "map" ? undefined : this.record(field?.record);
      place = this.place(field, record, path.slice(0, depth + 1), lookup);
    }
    return place;
  }

  private record(name: string | undefined): Declaration | undefined {
    return this.records.find((record) => record.name === name);
  }

  private place(
    field: Field | undefined,
    record: Declaration | undefined,
    path: JsonPath,
    lookup: Lookup,
  ): Place {
    const owners = [record, this.record(record?.sibling)].filter((owner) => owner !== undefined);
    const tagged = record?.tag && String(lookup([...path, record.tag])).toLowerCase();
    const variants = owners.flatMap((owner) => owner.variants);
    const variant = variants.find(({ name }) =>
      tagged ? name === tagged : lookup([...path, name]) !== undefined,
    );
    const owner = owners.find((owner) => variant && owner.variants.includes(variant)) ?? record;
    const fields = [...(variant?.fields ?? []), ...(owner?.fields ?? [])];
    const shorthand = [...fields, ...variants.flatMap((each) => each.fields)].find(
      ({ key }) => key === record?.shorthand,
    );
    const help = variant?.help ?? field?.help ?? record?.help ?? "";
    return {
      field,
      fields,
      help,
      shorthand,
      tag: record?.tag,
      variants,
      own: variant?.fields.length ?? 0,
    };
  }
}
