// The page plays the very game that the native engine does.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { embedTable } from "../play/embedded";
import { newPage, outlane, pageUrl, ROOT, scratchFile } from "./browser";
import { holdDisplay, refresh } from "./display";

for (const name of readdirSync(`${ROOT}/tables`).filter((file) => file.endsWith(".pinball"))) {
  test(`keys reach the native state hash on ${name}`, async (t) => {
    const bytes = readFileSync(`${ROOT}/tables/${name}`);
    const html = embedTable(readFileSync(`${ROOT}/dist/web/play.html`, "utf8"), { name, bytes });
    const page = await newPage(t);
    await holdDisplay(page);
    await page.goto(pageUrl(scratchFile("table.html", html)));
    await page.waitForFunction(() => window.outlane, null, { polling: 20 });
    const script: string[] = [];
    const press = async (key: string, button: string, frames: number, wait: number) => {
      await page.keyboard.down(key);
      await refresh(page, frames);
      await page.keyboard.up(key);
      await refresh(page, wait);
      script.push(`hold ${button}; wait ${frames}; release; wait ${wait}`);
    };
    await press("Digit1", "start", 2, 90);
    await press("Enter", "B", 70, 120);
    for (let flip = 0; flip < 4; flip++) {
      await press("ShiftLeft", "L", 12, 20);
      await press("ShiftRight", "R", 12, 20);
    }
    const native = outlane("replay", `tables/${name}`, "--trace", "none", "-e", script.join(";"));
    const { score, hash } = await page.evaluate(() => ({
      score: window.outlane.status().score,
      hash: window.outlane.stateHash(),
    }));
    assert.ok(score > 0);
    assert.match(native, new RegExp(`score ${score}\nhash ${hash}\n`));
  });
}
