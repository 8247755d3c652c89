// A form for any value of the text, made from the engine's declarations.
import { Trash2 } from "lucide";
import type { Place } from "../../engine/edit-format";
import type { Field, Json, JsonPath } from "../../engine/edit-types";
import { removeEntry, setValue } from "../model/commands";
import { useWorkspace } from "../model/workspace";
import { Button } from "../widgets/button";
import { plainly } from "../widgets/words";
import { Control } from "./controls";
import { Row, Section } from "./layout";

const MOST_ENTRIES = 300;
const LONGEST_SUMMARY = 60;

interface Props {
  path: JsonPath;
  field: Field;
  open?: boolean;
}

function isObject(value: Json | undefined): value is { [key: string]: Json } {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function usePlace(path: JsonPath): Place {
  const { format, source } = useWorkspace();
  return format.at(path, (steps) => source.table.value.get(steps));
}

function Value({ path, field, label = plainly(field.key) }: Props & { label?: string }) {
  const { source } = useWorkspace();
  const value = source.table.value.get(path);
  return (
    <Row label={label} help={field.help}>
      <Control {...{ field, label, value }} onChange={(next) => setValue(source, path, next)} />
    </Row>
  );
}

/** An entry's members, in a line: "on bumper do score 100". */
function Summary({ name, value }: { name: string | number; value: Json }) {
  const { comment, ...rest }: Record<string, Json> = isObject(value) ? value : { "": value };
  const members = Object.entries(rest)
    .map(([key, member]) => [
      key,
      [member]
        .flat()
        .filter((item) => typeof item !== "object")
        .join(" "),
    ])
    .filter(([, words]) => words && words.length < 10 * LONGEST_SUMMARY);
  return (
    <span class="summary">
      {typeof name === "string" && <strong>{name} </strong>}
      {typeof comment === "string" && <em>{comment}</em>}
      {members.map(([key, words]) => (
        <span key={key}>
          <i>{key}</i> {words?.slice(0, LONGEST_SUMMARY)}{" "}
        </span>
      ))}
      {members.length === 0 && typeof name === "number" && Object.keys(value ?? {})[0]}
    </span>
  );
}

function Entry({ path, value }: { path: JsonPath; value: Json }) {
  const { source } = useWorkspace();
  const { shorthand } = usePlace(path);
  const name = path.at(-1) as string | number;
  if (shorthand?.type === "colour" && !isObject(value)) {
    return <Value path={path} field={shorthand} label={String(name)} />;
  }
  const remove = <Button icon={Trash2} label="Remove" onClick={() => removeEntry(source, path)} />;
  return (
    <Section title={<Summary name={name} value={value} />} action={remove}>
      <Fields path={path} />
    </Section>
  );
}

function Entries({ path, field }: Props) {
  const value = useWorkspace().source.table.value.get(path);
  if (field.shape === "list" && !Array.isArray(value)) {
    return <Fields path={path} />;
  }
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value ?? {});
  return (
    <div class="entries">
      {entries.slice(0, MOST_ENTRIES).map(([step, entry]) => (
        <Entry key={step} path={[...path, step]} value={entry} />
      ))}
      {entries.length > MOST_ENTRIES && <small>The rest are in the text.</small>}
    </div>
  );
}

export function isCollection({ record, shape }: Field): boolean {
  return record !== undefined && shape !== "one";
}

/** `path` is the field's own. An empty list or map has nothing to show, and nor has a choice among no names. */
export function FieldForm({ path, field, open }: Props) {
  const { table, names } = useWorkspace().source;
  const present = table.value.locate(path) !== undefined;
  if (
    field.type === "reference" &&
    !present &&
    !names.value.some(({ space }) => space === field.space)
  ) {
    return null;
  }
  if (field.type !== "record" && !isCollection(field)) {
    return <Value path={path} field={field} />;
  }
  return isCollection(field) && !present ? null : (
    <Section title={plainly(field.key)} help={field.help} open={open}>
      {isCollection(field) ? <Entries path={path} field={field} /> : <Fields path={path} />}
    </Section>
  );
}

/** Those fields of the object at the path, or else all, with the ones that it has first. */
export function Fields({
  path,
  fields,
  open = [],
}: {
  path: JsonPath;
  fields?: Field[];
  open?: string[];
}) {
  const table = useWorkspace().source.table.value;
  const place = usePlace(path);
  const span = table.locate(path);
  const isBare = span !== undefined && table.text[span.from] !== "{";
  const bare =
    isBare && (place.shorthand ?? (place.field && { ...place.field, type: "text" as const }));
  const has = ({ key }: Field) => Number(table.locate([...path, key]) !== undefined);
  const isEntry = place.field?.key !== path.at(-1);
  const listed =
    fields ?? (isEntry ? [...place.fields].sort((a, b) => has(b) - has(a)) : place.fields);
  return (
    <>
      {bare && <Value path={path} field={bare} />}
      {listed
        .filter((field) => field !== bare)
        .map((field) => (
          <FieldForm
            key={field.key}
            path={[...path, field.key]}
            field={field}
            open={open.includes(field.key)}
          />
        ))}
    </>
  );
}
