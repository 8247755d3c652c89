// Files in and out of a page: chosen, dropped and downloaded.
import type { Bytes } from "../engine/bytes";
import { element } from "./dom";

/** More than the engine takes in any file, so that it is the one to refuse a file that is too long. */
const MOST_BYTES = 17 << 20;

export async function readFile(file: File): Promise<Bytes> {
  return new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
}

/** Opens the browser's chooser. It has no filter, since phones grey out types that they do not know. */
export function chooseFiles(multiple: boolean, take: (files: File[]) => void): void {
  const input = element("input", { type: "file", multiple });
  input.addEventListener("change", () => take([...(input.files ?? [])]));
  input.click();
}

/** The body has the class "dropping" while files are held over the page. */
export function acceptDrops(take: (files: File[]) => void): void {
  const { classList } = document.body;
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  window.addEventListener("dragover", (event) => {
    if (hasFiles(event)) {
      event.preventDefault();
      classList.add("dropping");
    }
  });
  window.addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) {
      classList.remove("dropping");
    }
  });
  window.addEventListener("drop", (event) => {
    if (hasFiles(event)) {
      event.preventDefault();
      classList.remove("dropping");
      take([...(event.dataTransfer?.files ?? [])]);
    }
  });
}

export function download(name: string, contents: Bytes | string): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
