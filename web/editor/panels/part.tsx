// The settings of the selected part or art.
import type { Field, FloorArt, Part } from "../../engine/edit-types";
import { Input } from "../forms/controls";
import { Fields, usePlace } from "../forms/form";
import { Row, Section } from "../forms/layout";
import { useWorkspace } from "../model/workspace";
import { Sample } from "../widgets/sample";
import { counted, plainly } from "../widgets/words";
import { ShotVerdict } from "./checks";
import { Guide } from "./guide";

/** Each has a control of its own, since changing it changes more than itself. */
const ELSEWHERE = ["name", "mirror"];
const ART_PLACING = ["at", "turn", "scale", "opacity"];

function Name({ part }: { part: Part }) {
  const { source } = useWorkspace();
  const written = String(source.table.value.get([...part.entry.path, "name"]) ?? "");
  const rename = (name: string) =>
    source.apply(source.current.rename(part.index, name.trim().replaceAll(" ", "_")));
  return (
    <Row label="Name" help="What the rules call it. Change it here, and they follow.">
      <Input label="Name" value={written} placeholder="none" onChange={rename} />
    </Row>
  );
}

function Settings({ part }: { part: Part }) {
  const { source, scene } = useWorkspace();
  const { path, type, from } = part.entry;
  const { fields, own, help } = usePlace(path);
  const isMain = (field: Field) =>
    field.key === "look" || (fields.indexOf(field) < own && field.type !== "path");
  const listed = fields.filter(({ key }) => !ELSEWHERE.includes(key));
  const copies = source.table.value.parts.filter(({ entry }) => entry.from === from).length;
  return (
    <>
      <div class="subject">
        {!part.generated && <Sample type={type} />}
        <div>
          <h2>{plainly(type)}</h2>
          <p>{help.split(/(?<=\.) /)[0]}</p>
        </div>
      </div>
      <ShotVerdict name={part.name} />
      {copies > 1 && !part.generated && (
        <p class="note">It is one of {copies} that change together.</p>
      )}
      {scene.allHandles.value.some(({ kind }) => kind === "point") && (
        <p class="note">Drag its dots to reshape it. Double-click to add or remove one.</p>
      )}
      {!part.generated && <Name part={part} />}
      <Fields path={path} fields={listed.filter(isMain)} open={part.generated ? [] : ["look"]} />
      <Section title="More">
        <Fields path={path} fields={listed.filter((field) => !isMain(field))} />
      </Section>
    </>
  );
}

function ArtSettings({ art: { path } }: { art: FloorArt }) {
  const table = useWorkspace().source.table.value;
  const { fields } = usePlace(path);
  const isMain = ({ key }: Field) => ART_PLACING.includes(key) || table.locate([...path, key]);
  return (
    <>
      <h2>Art on the floor</h2>
      <p class="note">
        Drag it to move it, the white dot to resize it, or the orange one to turn it.
      </p>
      <Fields path={path} fields={fields.filter(isMain)} />
      <Section title="More">
        <Fields path={path} fields={fields.filter((field) => !isMain(field))} />
      </Section>
    </>
  );
}

export function PartPanel() {
  const { source, scene } = useWorkspace();
  const { length } = source.selected.value;
  const part = scene.lead.value;
  const art = source.selectedArt.value;
  if (art) {
    return <ArtSettings key={art.index} art={art} />;
  }
  if (part) {
    return <Settings key={part.entry.path.join()} part={part} />;
  }
  return length === 0 ? (
    <Guide />
  ) : (
    <>
      <h2>{counted(length, "part")}</h2>
      <p class="note">
        Drag any of them to move them all, or the orange dot to turn them. The buttons under the
        table act on them all.
      </p>
    </>
  );
}
