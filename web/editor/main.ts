// Starts editor.html, or says why it cannot.
import wasm from "packed:build/web/editor.wasm";
import type { EditExports } from "../engine/edit";
import { compileEngine, Engine } from "../engine/engine";
import { byId } from "../ui/dom";
import { acceptDrops } from "../ui/files";
import { notify } from "../ui/notices";
import { showApp } from "./app";
import { takeFiles } from "./model/imports";
import { listenForKeys } from "./model/keys";
import { Workspace } from "./model/workspace";

declare global {
  interface Window {
    /** For tests and measurements. */
    editor: Workspace;
  }
}

const splash = byId("splash", HTMLElement);

async function main(): Promise<void> {
  const module = await compileEngine(wasm);
  const workspace = new Workspace(await Engine.start<EditExports>(module), module);
  await workspace.resume();
  showApp(workspace, byId("app", HTMLElement));
  listenForKeys(workspace);
  acceptDrops((files) => void takeFiles(workspace, files));
  splash.hidden = true;
  window.editor = workspace;
}

function showFailure(reason: unknown): void {
  notify(`Something has gone wrong. Save your table, then reload the page. ${reason}`);
}

splash.textContent = "Loading…";
window.addEventListener("error", (event) => event.error && showFailure(event.error));
window.addEventListener("unhandledrejection", (event) => showFailure(event.reason));
main().catch((reason) => {
  splash.textContent = `The editor cannot start. Try a newer browser. ${reason}`;
});
