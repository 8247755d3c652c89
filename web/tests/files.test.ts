// Tables that are chosen, dropped or embedded; what the page holds; what it may not do.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { choose, drop, ROOT, scratchFile } from "./browser";
import { refresh } from "./display";
import {
  closeDialog,
  noticed,
  openPlay,
  openSheet,
  press,
  quickTable,
  startGame,
  status,
  visit,
} from "./play";

const MARKUP = "</script></template><!--<img src=x onerror=alert(1)>&amp;$&";

function countElements(page: Page): Promise<number> {
  return page.evaluate(() => document.querySelectorAll("img, script, template").length);
}

async function titled(page: Page, name: string): Promise<void> {
  await page.waitForFunction((title) => document.title === title, `${name} · Outlane`, {
    polling: 20,
  });
}

test("the page holds every shipped table and the licences, and opens a chosen file", async (t) => {
  const page = await openPlay(t);
  const held = await page.evaluate(() =>
    window.outlane.engine
      .builtInTables()
      .map(({ name, bytes }) => [name, new TextDecoder().decode(bytes)]),
  );
  const shipped = readdirSync(`${ROOT}/tables`)
    .filter((name) => name.endsWith(".pinball"))
    .map((name) => [name, readFileSync(`${ROOT}/tables/${name}`, "utf8")]);
  assert.deepEqual(Object.fromEntries(held), Object.fromEntries(shipped));

  await openSheet(page, "about");
  const licences = await page.innerText("#licences");
  for (const name of ["outlane", "cjson", "libstb-dev", "fonts-dseg", "wasi-libc", "compiler-rt"]) {
    assert.match(licences, new RegExp(`==== ${name} ====\n\n[^=]`));
  }
  await closeDialog(page);

  const { name, bytes } = quickTable();
  await choose(page, () => page.click("#open"), scratchFile(name, bytes));
  await titled(page, "quick");
  await refresh(page, 1);
  await startGame(page);
  assert.equal((await status(page)).goals, 1);
});

test("a broken file gives its errors, and the game goes on", async (t) => {
  const page = await openPlay(t, { table: quickTable() });
  await startGame(page);
  const misspelt = quickTable().bytes.toString().replace('"type": "spinner"', '"type": "spiner"');
  const files: [string, string | Uint8Array, RegExp][] = [
    [
      "misspelt.pinball",
      misspelt,
      /Line 13, column \d+\s+unknown type "spiner"; did you mean "spinner"/,
    ],
    ["empty.pinball", "", /Line 1, column 1\s+\w/],
    ["photo.png", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0xff), /Line 1, column \d+\s+\w/],
  ];
  for (const [name, contents, error] of files) {
    await drop(page, name, contents);
    await page.getByText(name).waitFor();
    assert.match(await page.innerText("#error-list"), error);
    await closeDialog(page);
  }
  await refresh(page, 2);
  await press(page, "Enter");
  await refresh(page, 120);
  const { phase, ballWaiting } = await status(page);
  assert.deepEqual({ phase, ballWaiting }, { phase: "playing", ballWaiting: true });
});

test("markup in an embedded table's name and texts stays text", async (t) => {
  const text = quickTable()
    .bytes.toString()
    .replaceAll(/"Quick"|"Spin it."/g, () => `"${MARKUP.slice(0, 40)}"`);
  const table = { name: `${MARKUP}.pinball`, bytes: Buffer.from(`${text}// ${MARKUP}`) };
  const page = await openPlay(t, { table });
  await titled(page, MARKUP);
  await startGame(page);
  assert.equal(await countElements(page), 2, "only the page's own script and template");
});

test("markup in a broken table's name and errors stays text", async (t) => {
  const key = "</script><img src=x>";
  const text = quickTable().bytes.toString().replace('"model"', `"${key}": 1, "model"`);
  const page = await visit(t, { table: { name: MARKUP, bytes: Buffer.from(text) } });
  assert.equal(await page.innerText("#error-file"), MARKUP);
  assert.ok((await page.innerText("#error-list")).includes(key));
  await drop(page, `${MARKUP}.scores`, "a letter");
  await noticed(page, `${MARKUP}.scores is damaged`);
  assert.equal(await countElements(page), 2, "only the page's own script and template");
  await closeDialog(page);
  assert.equal((await status(page)).phase, "list");
});

test("the page's policy allows no source on any network", async (t) => {
  const page = await visit(t, { table: quickTable() });
  const policy = (await page.getAttribute("head meta[http-equiv]", "content")) ?? "";
  assert.match(policy, /^default-src 'none';/);
  const sources = policy.split("; ").flatMap((rule) => rule.split(" ").slice(1));
  const local = /^('(none|sha256-.*|wasm-unsafe-eval|unsafe-inline)'|data:|blob:)$/;
  assert.deepEqual(
    sources.filter((source) => !local.test(source)),
    [],
  );
});
