// Follows docs/tutorial.md with the pointer alone, and builds on a phone by touch. With PICTURES set
// to a folder, it saves the tutorial's pictures there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import type { Point } from "../engine/edit-types";
import { downloaded, newPage, outlane, PHONE, ROOT, scratchFile } from "./browser";
import { DESK, Editor } from "./editor";

async function picture(editor: Editor, name: string): Promise<void> {
  if (process.env.PICTURES) {
    await editor.settled();
    await editor.page.screenshot({
      path: `${process.env.PICTURES}/${name}.jpg`,
      quality: 85,
      style: ".notices { display: none }",
    });
  }
}

async function placeParts(editor: Editor): Promise<void> {
  await editor.place("Ramp", [160, 400]);
  await editor.place("Lock", [300, 320]);
  await editor.place("Bumper", [180, 170]);
  await editor.press("Mirror");
  await editor.place("Target", [380, 400]);
  await editor.press("Copy");
  await editor.click(await editor.placeOn("ramp_1"));
  await picture(editor, "editor");
}

async function addRules(editor: Editor): Promise<void> {
  await editor.press("Rules", ".tabs");
  for (const recipe of ["Lock and multiball", "Bank of targets", "Goal"]) {
    await editor.press(recipe, ".recipes");
    if (recipe.startsWith("Lock")) {
      await picture(editor, "editor-rules");
    }
    await editor.press("Add this rule");
  }
}

test("a table with a ramp and a multiball, built by pointer alone, passes the playtest and plays in the core", async (t) => {
  const editor = await Editor.visit(await newPage(t, DESK));
  await editor.press("An empty table");
  await editor.drawn();
  await placeParts(editor);
  await addRules(editor);
  await editor.settled();
  assert.equal(await editor.page.locator(".badge").count(), 0);
  await editor.press("Save");
  await editor.press("MinUI, NextUI");
  assert.equal(await editor.page.textContent(".destination code"), "Roms/Pinball (OUTLANE)");
  const { name, bytes } = await downloaded(editor.page, () =>
    editor.press("Save My Table.pinball"),
  );
  const file = scratchFile(name, bytes);
  assert.deepEqual(await editor.problems(), []);
  assert.match(String(await editor.value("id")), /^table-\w+$/);

  // The command fails on a trap, a leak, a ball search, a fault in the rules or an unreachable shot.
  const plan = [
    "--only",
    "traps,shots,games",
    "--drops",
    "1000",
    "--player",
    "casual",
    "--games",
    "5",
  ];
  const report = JSON.parse(outlane("playtest", file, ...plan, "--no-maps", "--json"));
  assert.ok(report.games[0].multiballs > 0);
  const played = execFileSync(
    "build/unix/host",
    ["./outlane_libretro.so", file, "0", "3000", "0"],
    { cwd: ROOT },
  );
  assert.ok(Number(/score (\d+)/.exec(played.toString())?.[1]) > 0);
});

test("on a phone, fingers add, move and zoom, and each panel can be reached", async (t) => {
  const editor = await Editor.visit(await newPage(t, PHONE));
  const { page } = editor;
  const session = await page.context().newCDPSession(page);
  const slide = async (...fingers: [Point, Point][]) => {
    const at = (end: 0 | 1) =>
      Promise.all(
        fingers.map(async (finger, id) => {
          const [x, y] = await editor.onScreen(finger[end]);
          return { x, y, id };
        }),
      );
    const [from, to] = [await at(0), await at(1)];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: from });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: to });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await page.tap(".new .card");
  await editor.drawn();
  await page.tap('.palette button:text-is("Bumper")');
  await page.touchscreen.tap(...(await editor.onScreen([150, 200])));
  assert.deepEqual(await editor.property("bumper_1", "at"), [150, 200]);
  await slide([
    [150, 200],
    [300, 300],
  ]);
  assert.deepEqual(await editor.property("bumper_1", "at"), [300, 300]);

  const scale = () => page.evaluate(() => window.editor.viewport.scale);
  const [before, text] = [await scale(), await editor.text()];
  await slide(
    [
      [300, 300],
      [300, 200],
    ],
    [
      [300, 500],
      [300, 600],
    ],
  );
  assert.ok(Math.abs((await scale()) / before - 2) < 0.1);
  assert.equal(await editor.text(), text);
  for (const [tab, shown] of [
    ["Part", '[aria-label="Radius"]'],
    ["Rules", ".recipes"],
    ["Text", ".cm-content"],
  ] as const) {
    await page.tap(`.tabs button:text-is("${tab}")`);
    await page.waitForSelector(shown);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      PHONE.viewport?.width,
    );
  }
});
