// Starts play.html, or says why it cannot.
import wasm from "packed:build/web/play.wasm";
import { compileEngine, Engine } from "../engine/engine";
import { Session } from "../engine/session";
import { byId } from "../ui/dom";
import { embeddedTable } from "./embedded";
import { Page } from "./page";

declare global {
  interface Window {
    /** For bots and tests, as the status block is in the core. */
    outlane: Session;
  }
}

const splash = byId("splash", HTMLElement);

function showFailure(reason: unknown): void {
  splash.hidden = false;
  splash.textContent = `Outlane has stopped. Reload the page, or try a newer browser. ${reason}`;
}

async function main(): Promise<void> {
  const engine = await Engine.start(await compileEngine(wasm));
  const session = new Session(engine);
  byId("version", HTMLElement).textContent = engine.version;
  new Page(session).begin(embeddedTable());
  splash.hidden = true;
  window.outlane = session;
}

// Set here, so that a viewer that runs no scripts goes on showing the page's own advice.
splash.textContent = "Loading…";
window.addEventListener("error", (event) => event.error && showFailure(event.error));
main().catch(showFailure);
