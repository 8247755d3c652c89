// Decides what a dropped or chosen file is for.
import { readFile } from "../../ui/files";
import { notify } from "../../ui/notices";
import type { Workspace } from "./workspace";

export async function takeFiles(workspace: Workspace, [chosen, ...others]: File[]): Promise<void> {
  const bytes = chosen && (await readFile(chosen).catch(() => undefined));
  if (!chosen || !bytes || bytes.length < chosen.size) {
    notify(bytes ? `${chosen.name} is too large.` : "That file cannot be read.");
    return;
  }
  const file = { name: chosen.name, bytes };
  if (/\.(pinball|json)$/i.test(file.name)) {
    workspace.open(file);
  } else if (!workspace.file.value) {
    notify("Start a table first, then drop that on it.");
  } else {
    workspace.show({ kind: /\.svg$/i.test(file.name) ? "drawing" : "media", file });
  }
  if (others.length > 0) {
    setTimeout(() => notify(`Only ${file.name} was taken. Drop the others one at a time.`));
  }
}
