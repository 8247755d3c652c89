// A table inside play.html. Its name and bytes are both in base64, so nothing in either can be markup.
import { fromBase64, toBase64 } from "../engine/bytes";
import type { TableFile } from "../engine/engine";

const ID = "embedded-table";
const SLOT = new RegExp(`(<template id="${ID}">)[^<]*`);

/** Returns the page's text with this table in it, in place of any other. */
export function embedTable(playPage: string, table: TableFile): string {
  if (!SLOT.test(playPage)) {
    throw new Error("That page has no place for a table.");
  }
  const name = toBase64(new TextEncoder().encode(table.name));
  return playPage.replace(SLOT, (_, tag) => `${tag}${name} ${toBase64(table.bytes)}`);
}

export function embeddedTable(): TableFile | undefined {
  const slot = document.getElementById(ID) as HTMLTemplateElement;
  const [name, bytes] = (slot.content.textContent ?? "").split(" ").map(fromBase64);
  return name && bytes && { name: new TextDecoder().decode(name), bytes };
}
