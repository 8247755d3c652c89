// play.html.
import wasm from "packed:build/web/play.wasm";
import { compileEngine, Engine } from "../engine/engine";
import { Session } from "../engine/session";
import { Player } from "../player/player";
import { byId } from "../ui/dom";
import { embeddedTable } from "./embedded";

declare global {
  interface Window {
    /** For bots and tests, as the status block is in the core. */
    outlane: Session;
  }
}

async function main(): Promise<void> {
  const session = new Session(await Engine.start(await compileEngine(wasm)));
  const table = embeddedTable();
  if (table) {
    session.open(table);
  }
  new Player(session, byId("game", HTMLCanvasElement), { onNotice: console.warn }).start();
  window.outlane = session;
}

void main();
