// The files that the editor saves.
import playPage from "packed:dist/web/play.html";
import { unpack } from "../../engine/bytes";
import type { TableFile } from "../../engine/engine";
import { embedTable } from "../../play/embedded";
import type { Workspace } from "./workspace";

const BYTE_ORDER_MARK = "\ufeff";
const LONGEST_STEM = 60;

/** Safe on a handheld's FAT card, and in any browser's downloads. */
function stemOf(name: string): string {
  const stem = name.replace(/[^\p{L}\p{N} _'-]+/gu, " ").replace(/ +/g, " ");
  return [...stem].slice(0, LONGEST_STEM).join("").trim() || "Table";
}

/** An unchanged table is its own bytes. A changed one is UTF-8, with its line endings and mark. */
export function tableFile({ file, format, source }: Workspace): TableFile {
  const { name, bytes } = file.value as TableFile;
  const { text } = source.current;
  const saved = `${stemOf(name.replace(/\.\w+$/, "") || source.facts.value.name)}.pinball`;
  if (text === format.decode(bytes)) {
    return { name: saved, bytes };
  }
  const original = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  const mark = original.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  const lines = original.includes("\r") ? text.replaceAll("\n", "\r\n") : text;
  return { name: saved, bytes: new TextEncoder().encode(mark + lines) };
}

/** play.html, opening on the table. */
export async function pageFile(table: TableFile): Promise<{ name: string; text: string }> {
  const page = new TextDecoder().decode(await unpack(playPage));
  return { name: table.name.replace(/\.pinball$/, ".html"), text: embedTable(page, table) };
}
