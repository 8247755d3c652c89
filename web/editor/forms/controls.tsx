// The control for each type of value. Each gives undefined for "leave it out".
import type { InputHTMLAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Field, Json } from "../../engine/edit-types";
import { notify } from "../../ui/notices";
import { useWorkspace } from "../model/workspace";
import { LONGEST_SHOWN } from "../text/marks";
import { fileSize, plainly } from "../widgets/words";

const LONGEST_IN_A_ROW = 22;

export interface ControlProps {
  field: Field;
  label: string;
  value: Json | undefined;
  onChange(value: Json | undefined): void;
}

interface InputProps extends Pick<InputHTMLAttributes<HTMLInputElement>, "placeholder" | "step"> {
  type?: "text" | "number" | "color" | "lines";
  label: string;
  value: string;
  onChange(text: string): void;
}

/** Reports when it is left or Enter is pressed. If that is refused, it shows the value again. */
export function Input({ type = "text", label, value, onChange, ...rest }: InputProps) {
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [reports, setReports] = useState(0);
  useLayoutEffect(() => {
    if (input.current) {
      input.current.value = value;
    }
  }, [value, reports]);
  const report = () => {
    onChange(input.current?.value ?? "");
    setReports(reports + 1);
  };
  const Tag = (type === "lines" ? "textarea" : "input") as "textarea";
  return (
    <Tag
      {...{ type, ...rest }}
      ref={input}
      aria-label={label}
      spellcheck={false}
      onChange={report}
    />
  );
}

function NumberControl({ field, label, value, onChange }: ControlProps) {
  const change = (text: string) => onChange(text === "" ? undefined : Number(text));
  return (
    <Input
      type="number"
      step="any"
      label={label}
      value={String(value ?? "")}
      placeholder={String(field.usual ?? "usual")}
      onChange={change}
    />
  );
}

function PairControl({ label, value, onChange }: ControlProps) {
  const pair = Array.isArray(value) ? value : [];
  const change = (axis: number, text: string) =>
    onChange(
      text === ""
        ? undefined
        : [0, 1].map((each) => (each === axis ? Number(text) : (pair[each] ?? 0))),
    );
  return (
    <span class="pair">
      {["x", "y"].map((name, axis) => (
        <Input
          key={name}
          type="number"
          step="any"
          label={`${label} ${name}`}
          placeholder={name}
          value={String(pair[axis] ?? "")}
          onChange={(text) => change(axis, text)}
        />
      ))}
    </span>
  );
}

function Choice({
  label,
  value,
  onChange,
  options,
  usual,
}: ControlProps & { options: [Json, string][]; usual: string }) {
  const [, rerender] = useState(0);
  const chosen = options.findIndex(([each]) => String(each) === String(value).toLowerCase());
  const change = (index: number) => {
    onChange(options[index]?.[0]);
    rerender((count) => count + 1);
  };
  return (
    <select
      aria-label={label}
      class={chosen < 0 ? "usual" : ""}
      value={chosen}
      onChange={(event) => change(Number(event.currentTarget.value))}
    >
      <option value={-1}>{usual}</option>
      {options.map(([, words], index) => (
        <option key={words} value={index}>
          {words}
        </option>
      ))}
    </select>
  );
}

function FlagControl(props: ControlProps) {
  const { field, label, value, onChange } = props;
  if (field.usual === undefined) {
    return (
      <Choice
        {...props}
        usual="Usual"
        options={[
          [true, "Yes"],
          [false, "No"],
        ]}
      />
    );
  }
  const checked = String(value ?? field.usual) === "true";
  const flip = (event: Event) => {
    event.preventDefault();
    setTimeout(() => onChange(checked === field.usual ? !checked : undefined));
  };
  return <input type="checkbox" aria-label={label} checked={checked} onClick={flip} />;
}

function KeywordControl(props: ControlProps) {
  const { keywords = [], usual } = props.field;
  return (
    <Choice
      {...props}
      usual={plainly(String(usual ?? "usual"))}
      options={keywords.map((word) => [word, plainly(word)])}
    />
  );
}

function ReferenceControl(props: ControlProps) {
  const names = useWorkspace().source.names.value.filter(
    ({ space }) => space === props.field.space,
  );
  return <Choice {...props} usual="Not set" options={names.map(({ name }) => [name, name])} />;
}

/** Any colour of the format, as near as a colour picker can show it. */
function swatchOf(word: string, named: Record<string, string>): string {
  const [name = ""] = word.toLowerCase().split("/");
  const digits = /^#[0-9a-f]{3,4}$/.test(name) ? name.replace(/[^#]/g, "$&$&") : name;
  const known =
    new Map(Object.entries({ white: "#ffffff", black: "#000000", ...named })).get(name) ?? digits;
  return /^#[0-9a-f]{6}/.test(known) ? known.slice(0, 7) : "#343c52";
}

function ColourControl(props: ControlProps) {
  const { field, label, value, onChange } = props;
  const swatch = swatchOf(
    String(value ?? field.usual ?? ""),
    useWorkspace().source.facts.value.colours,
  );
  return (
    <span class="colour">
      <Input
        type="color"
        label={`Choose the ${label.toLowerCase()}`}
        value={swatch}
        onChange={onChange}
      />
      <TextControl {...props} />
    </span>
  );
}

/** How a value is shown in a text field, and read back. */
function notation(
  field: Field,
  value: Json | undefined,
): [text: string, read: (typed: string) => Json] {
  const holdsOnly = (type: string) =>
    Array.isArray(value) && value.every((item) => typeof item === type);
  if (field.type === "number" || holdsOnly("number")) {
    return [[value ?? []].flat().join(", "), (typed) => JSON.parse(`[${typed}]`)];
  }
  if (holdsOnly("string")) {
    return [[value].flat().join("\n"), (typed) => typed.split("\n")];
  }
  const takesJson = (typed: string) => typeof value !== "string" && /^[[{].*[\]}]$/s.test(typed);
  return [
    typeof value === "object" ? JSON.stringify(value) : String(value ?? ""),
    (typed) => (takesJson(typed) ? JSON.parse(typed) : typed),
  ];
}

function TextControl({ field, label, value, onChange }: ControlProps) {
  const [text, read] = notation(field, value);
  const change = (typed: string) => {
    let next: Json | undefined;
    try {
      next = typed.trim() === "" ? undefined : read(typed);
    } catch {
      return notify("That cannot be read. Check its commas, brackets and quotes.");
    }
    onChange(next);
  };
  if (text.length > LONGEST_SHOWN) {
    return <small>{fileSize(text.length)} of data</small>;
  }
  const isLong = text.length > LONGEST_IN_A_ROW || text.includes("\n");
  return (
    <Input
      type={isLong ? "lines" : "text"}
      label={label}
      value={text}
      placeholder={field.type === "colour" ? "usual" : ""}
      onChange={change}
    />
  );
}

const CONTROLS: Partial<Record<Field["type"], typeof TextControl>> = {
  number: NumberControl,
  pair: PairControl,
  flag: FlagControl,
  keyword: KeywordControl,
  reference: ReferenceControl,
  colour: ColourControl,
};

export function Control(props: ControlProps) {
  const { field, value } = props;
  // A score may be written as "25k".
  if (field.type === "number" && typeof value === "string") {
    return <TextControl {...props} field={{ ...field, type: "text" }} />;
  }
  const Chosen = (field.shape === "one" && CONTROLS[field.type]) || TextControl;
  return <Chosen {...props} />;
}
