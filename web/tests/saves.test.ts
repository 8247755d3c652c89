// Scores, progress and settings in the browser's storage, and as the native core's files.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import type { TableFile } from "../engine/engine";
import { choose, downloaded, drop, ROOT, scratchFile } from "./browser";
import { holdDisplay, refresh } from "./display";
import {
  closeDialog,
  noticed,
  openPlay,
  openSheet,
  playUntil,
  press,
  quickTable,
  started,
  startGame,
  status,
} from "./play";

const KINDS = ["scores", "progress"];

/** Returns the score. */
async function playGame(page: Page): Promise<number> {
  await startGame(page);
  await press(page, "Enter", 70);
  const { score } = await playUntil(page, (now) => now.phase === "initials");
  assert.notEqual(score, 0);
  return score;
}

async function openTable(page: Page, table: TableFile): Promise<void> {
  await page.evaluate(() => {
    document.title = "";
  });
  await drop(page, table.name, table.bytes);
  await page.waitForFunction(() => document.title, null, { polling: 20 });
  await refresh(page, 1);
}

async function standing(page: Page) {
  const { best, goalsDone } = await status(page);
  return { best, goalsDone };
}

async function reload(page: Page): Promise<void> {
  await page.reload();
  await started(page);
}

async function exported(page: Page, kind: string) {
  await openSheet(page, "saves");
  return downloaded(page, () => page.click(`#export-${kind}`));
}

/** Plays a game in the libretro core, with the scratch folder as its save directory. */
function playNatively(table: TableFile): void {
  const words = ["./outlane_libretro.so", scratchFile(table.name, table.bytes), "0", "1500", "0"];
  const env = { ...process.env, HOST_SAVES: scratchFile("") };
  execFileSync("build/unix/host", words, { cwd: ROOT, env });
}

test("scores and progress are stored as a game ends, and two tabs keep each other's", async (t) => {
  const page = await openPlay(t, { table: quickTable("first") });
  assert.deepEqual(await standing(page), { best: 0, goalsDone: 0 });
  const other = await page.context().newPage();
  await holdDisplay(other);
  await other.goto(page.url());
  await started(other);
  await openTable(other, quickTable("second"));

  const first = await playGame(page);
  const second = await playGame(other);
  await reload(other); // while the first tab is still open, and has not been left
  assert.deepEqual(await standing(other), { best: first, goalsDone: 1 });
  await reload(page);
  assert.equal(await page.isVisible("#menu"), false, "the welcome is shown only once");
  assert.deepEqual(await standing(page), { best: first, goalsDone: 1 });
  await openTable(page, quickTable("second"));
  assert.deepEqual(await standing(page), { best: second, goalsDone: 1 });
});

test("exported files go through the native core, and come back with its game added", async (t) => {
  const page = await openPlay(t, { table: quickTable("browser") });
  const best = await playGame(page);
  for (const kind of KINDS) {
    const { name, bytes } = await exported(page, kind);
    scratchFile(name, bytes);
  }
  playNatively(quickTable("native"));

  const fresh = await openPlay(t, { table: quickTable("native") });
  const paths = KINDS.map((kind) => scratchFile(`outlane.${kind}`));
  await openSheet(fresh, "saves");
  await choose(fresh, () => fresh.click("#import"), ...paths);
  for (const kind of KINDS) {
    await noticed(fresh, `Merged outlane.${kind}`);
  }
  for (const kind of KINDS) {
    const { name, bytes } = await exported(fresh, kind);
    assert.ok(
      bytes.equals(readFileSync(scratchFile(name))),
      `${name} is the core's, byte for byte`,
    );
  }
  await reload(fresh);
  const native = await standing(fresh);
  assert.ok(native.best > 0 && native.goalsDone === 1, JSON.stringify(native));
  await openTable(fresh, quickTable("browser"));
  assert.deepEqual(await standing(fresh), { best, goalsDone: 1 });
});

test("importing the wrong file says so, and loses nothing", async (t) => {
  const page = await openPlay(t, { table: quickTable() });
  const best = await playGame(page);
  await openSheet(page, "saves");
  const wrong = ["a.scores", "b.progress", "c.txt"].map((name) => scratchFile(name, "a letter"));
  await choose(page, () => page.click("#import"), ...wrong);
  await noticed(page, "a.scores is damaged");
  await noticed(page, "b.progress is damaged");
  await noticed(page, "c.txt is not a");
  await reload(page);
  assert.deepEqual(await standing(page), { best, goalsDone: 1 });
});

test("stored scores that are damaged are kept aside before they are replaced", async (t) => {
  const before = () => {
    localStorage["outlane.scores"] ??= "not base64!";
  };
  const page = await openPlay(t, { table: quickTable(), before });
  const best = await playGame(page);
  await reload(page);
  assert.equal((await status(page)).best, best);
  assert.equal(await page.evaluate(() => localStorage["outlane.scores.damaged"]), "not base64!");
});

test("with storage forbidden the player is told, and can still play and export", async (t) => {
  const before = () => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  };
  const page = await openPlay(t, { table: quickTable(), before });
  await noticed(page, "cannot keep your scores");
  const best = await playGame(page);
  const { name, bytes } = await exported(page, "scores");
  const other = await openPlay(t, { table: quickTable() });
  await drop(other, name, bytes);
  await noticed(other, "Merged");
  await reload(other);
  assert.equal((await status(other)).best, best);
});

test("settings outlive a reload, whether changed in the page or in the engine's menu", async (t) => {
  const page = await openPlay(t, { table: quickTable() });
  const value = (key: string) => page.evaluate((key) => window.outlane.option(key).value, key);
  await openSheet(page, "settings");
  await page.getByLabel("Tilt").selectOption("lenient");
  await closeDialog(page);
  // Tries the pause menu's lines from the bottom, so as not to depend on their order.
  for (let line = 1; line < 8 && (await value("layout")) === "shoulders"; line++) {
    await openTable(page, quickTable());
    for (const key of ["KeyP", ...Array(line).fill("ArrowUp"), "Enter", "ArrowRight"]) {
      await press(page, key);
    }
  }
  assert.equal(await value("layout"), "thumbs");
  await reload(page);
  assert.deepEqual([await value("tilt"), await value("layout")], ["lenient", "thumbs"]);
});
