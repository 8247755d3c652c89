// The settings of the whole table.
import { ImagePlus } from "lucide";
import { chooseFiles } from "../../ui/files";
import { Input } from "../forms/controls";
import { Fields, usePlace } from "../forms/form";
import { Row, Section } from "../forms/layout";
import { retitle } from "../model/commands";
import { takeFiles } from "../model/imports";
import { useWorkspace } from "../model/workspace";
import { Button } from "../widgets/button";

const FIRST = ["author", "description", "colours", "theme", "art", "sound"];
/** These have a control or a panel of their own, or must not change. */
const ELSEWHERE = ["name", "id", "format", "elements", "groups", "rules"];

export function TablePanel() {
  const workspace = useWorkspace();
  const { source } = workspace;
  const { fields } = usePlace([]);
  const rename = (title: string) =>
    source.apply(source.current.checked(retitle(source.current, title)));
  const choose = () => chooseFiles(false, (files) => void takeFiles(workspace, files));
  return (
    <>
      <h2>Your table</h2>
      <Button
        icon={ImagePlus}
        label="Add a picture, drawing or sound"
        worded
        class="solid whole"
        onClick={choose}
      />
      <p class="note">Or drop a PNG, JPEG, SVG, WAV or Ogg file on this page.</p>
      <Row label="Name" help="The title that players see.">
        <Input label="Name" value={source.facts.value.name} onChange={rename} />
      </Row>
      <Fields
        path={[]}
        fields={FIRST.flatMap((key) => fields.filter((field) => field.key === key))}
        open={["colours"]}
      />
      <Section title="More">
        <Fields
          path={[]}
          fields={fields.filter(({ key }) => ![...FIRST, ...ELSEWHERE].includes(key))}
        />
      </Section>
    </>
  );
}
