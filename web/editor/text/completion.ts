// Completes keys, keywords and names from the engine's declarations. A text is seldom whole while it
// is being typed, so a forgiving parser finds where the cursor is.
import type { Completion, CompletionSource } from "@codemirror/autocomplete";
import { findNodeAtLocation, getLocation, type Node, parseTree } from "jsonc-parser";
import type { Format, Lookup, Place } from "../../engine/edit-format";
import type { JsonPath, Name } from "../../engine/edit-types";

function keyOptions(place: Place, present: (key: string) => boolean): Completion[] {
  const keys = [
    ...place.fields.map(({ key, help }) => ({ label: key, info: help })),
    ...(place.tag ? [{ label: place.tag }] : []),
    ...(place.tag || place.own > 0
      ? []
      : place.variants.map(({ name, help }) => ({ label: name, info: help }))),
  ];
  return keys.filter(({ label }) => !present(label));
}

function valueOptions(format: Format, path: JsonPath, lookup: Lookup, names: Name[]): Completion[] {
  const holder = format.at(path.slice(0, -1), lookup);
  if (holder.tag !== undefined && holder.tag === path.at(-1)) {
    return holder.variants.map(({ name, help }) => ({ label: name, info: help }));
  }
  const place = format.at(path, lookup);
  const field = place.shorthand ?? place.field;
  const space = field?.type === "colour" ? "colour" : (field?.space ?? field?.record);
  const named = names
    .filter((name) => field?.type === "rule" || name.space === space)
    .map(({ name, type, space }) => ({
      label: name,
      detail: (type ?? space).replaceAll("_", " "),
    }));
  return [...(field?.keywords ?? []).map((label) => ({ label })), ...named];
}

export function completions(format: Format, names: () => Name[]): CompletionSource {
  return (context) => {
    const text = context.state.doc.toString();
    const { path, isAtPropertyKey, previousNode } = getLocation(text, context.pos);
    const word = context.matchBefore(/\w*/) ?? { from: context.pos, text: "" };
    const start = previousNode?.offset ?? -1;
    const quoted =
      text[start] === '"' &&
      start < word.from &&
      context.pos <= start + (previousNode?.length ?? 0);
    if (!context.explicit && !word.text && !(quoted && start === word.from - 1)) {
      return null;
    }
    const tree = parseTree(text, [], { allowTrailingComma: true }) as Node;
    const lookup: Lookup = (steps) => {
      const node = findNodeAtLocation(tree, steps);
      return node && (node.value ?? null);
    };
    const holder = path.slice(0, -1);
    const owner = /(\w+)\.$/.exec(text.slice(Math.max(0, word.from - 50), word.from))?.[1];
    const events = names().find(({ name }) => name === owner)?.events;
    const options = isAtPropertyKey
      ? keyOptions(format.at(holder, lookup), (key) => lookup([...holder, key]) !== undefined)
      : (events?.map((label) => ({ label })) ?? valueOptions(format, path, lookup, names()));
    const inQuotes = (option: Completion) => ({
      ...option,
      apply: `"${option.label}"${isAtPropertyKey ? ": " : ""}`,
    });
    return {
      from: word.from,
      options: quoted ? options : options.map(inQuotes),
      validFor: /^\w*$/,
    };
  };
}
