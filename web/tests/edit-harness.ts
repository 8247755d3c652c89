// Gives edit.test.ts the editor's engine and workers in a browser.
import wasm from "packed:build/web/editor.wasm";
import { Analyst } from "../engine/edit-analyst";
import { compileEngine } from "../engine/engine";

declare global {
  interface Window {
    analyst: Promise<Analyst>;
  }
}

window.analyst = compileEngine(wasm).then((module) => new Analyst(module));
