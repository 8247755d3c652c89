// Editing on the canvas, in forms and in the text, and the analysis that follows it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Point } from "../engine/edit-types";
import { newPage, ROOT } from "./browser";
import { DESK, Editor } from "./editor";
import { noticed, recordNotices } from "./play";

const STARTER = readFileSync(`${ROOT}/tools/starter.pinball`, "utf8");
const BLANK = readFileSync(`${ROOT}/web/editor/blank.pinball`, "utf8");
const SQUARE = '{"rect": [-20, -20, 40, 40], "at": [150, 300], "fill": "#f00"}';
const withParts = (parts: string) =>
  STARTER.replace('{"type": "lower_playfield"},', `$&\n    ${parts},`);
const POSTS = withParts(
  '{"type": "post", "name": "a", "at": [200, 560]}, {"type": "post", "name": "b", "at": [280, 560]}',
);

function handle(editor: Editor, kind: string, index: number): Promise<Point> {
  return editor.page.evaluate(
    ({ kind, index }) =>
      window.editor.scene.handles.value.filter((each) => each.kind === kind)[index]?.at as Point,
    { kind, index },
  );
}

/** Clicks in the text, just after those words. */
async function clickAfter(editor: Editor, words: string): Promise<void> {
  const offset = (await editor.text()).indexOf(words) + words.length;
  const { left, top } = await editor.page.evaluate(async (offset) => {
    const { source } = window.editor;
    source.reveal({ from: offset - 1, to: offset - 1 });
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return { ...(source.view.coordsAtPos(offset, -1) as { left: number; top: number }) };
  }, offset);
  await editor.page.mouse.click(left - 1, top + 6);
}

const CASES: Record<string, [table: string, (editor: Editor) => Promise<void>]> = {
  "a drag snaps, changes only its numbers and redraws the picture; Alt frees it, and Esc drops it":
    [
      STARTER,
      async (editor) => {
        const { keyboard, mouse } = editor.page;
        const floor = await editor.colourAt([150, 160]);
        await editor.drag([187, 190], [151, 161]);
        assert.equal(await editor.text(), STARTER.replace("[187, 190]", "[150, 160]"));
        assert.notDeepEqual(await editor.colourAt([150, 160]), floor);
        await editor.pull([150, 160], [180, 200]);
        await keyboard.press("Escape");
        await mouse.up();
        assert.deepEqual(await editor.property("bumper_1", "at"), [150, 160]);
        await keyboard.down("Alt");
        await editor.drag([150, 160], [172, 182]);
        await keyboard.up("Alt");
        assert.deepEqual(
          ((await editor.property("bumper_1", "at")) as Point).map(Math.round),
          [172, 182],
        );
      },
    ],

  "several parts are selected, turned, flipped, nudged, copied, mirrored and deleted": [
    POSTS,
    async (editor) => {
      const { keyboard } = editor.page;
      const places = async () => [
        await editor.property("a", "at"),
        await editor.property("b", "at"),
      ];
      await editor.drag([180, 540], [300, 580]);
      assert.deepEqual(await editor.selected(), ["a", "b"]);
      await editor.drag(
        await editor.page.evaluate(() => window.editor.scene.turnHandle.value as Point),
        [330, 560],
      );
      assert.deepEqual(await places(), [
        [240, 520],
        [240, 600],
      ]);
      await editor.press("Undo");
      await editor.press("Flip");
      await keyboard.press("Shift+ArrowUp");
      assert.deepEqual(await places(), [
        [280, 550],
        [200, 550],
      ]);
      await keyboard.down("Shift");
      await editor.click([200, 550]);
      await keyboard.up("Shift");
      await editor.press("Copy");
      assert.deepEqual(await editor.selected(), ["a_2"]);
      await editor.press("Mirror");
      assert.deepEqual(await editor.selected(), ["right_a_2", "left_a_2"]);
      await keyboard.press("Delete");
      assert.equal(
        await editor.text(),
        POSTS.replace("[280, 560]", "[200, 550]").replace("[200, 560]", "[280, 550]"),
      );
    },
  ],

  "a path's points and a ramp's heights are dragged, added and removed": [
    STARTER,
    async (editor) => {
      await editor.click([138, 380]);
      await editor.drag(await handle(editor, "point", 0), [155, 420]);
      const withItsArrow = STARTER.replace("M146 410", "M155 420").replace(
        "[160, 452]",
        "[169, 462]",
      );
      assert.equal(await editor.text(), withItsArrow);
      await editor.click([135, 370], 2);
      assert.match(
        String(await editor.property("left_ramp", "path")),
        /^M155 420 L13[45][.\d]* 3[67][.\d]+ L118 310/,
      );
      await editor.click(await handle(editor, "point", 1), 2);
      assert.equal(await editor.text(), withItsArrow);
      await editor.press("Heights");
      const [x, y] = await handle(editor, "height", 3);
      await editor.drag([x, y], [x, y - 12]);
      assert.deepEqual(await editor.property("left_ramp", "heights"), [0, 34, 48, 62, 48, 45, 42]);
      await editor.press("Heights");
    },
  ],

  "a copy lands clear of its originals, and on the table": [
    withParts(
      '{"type": "post", "name": "p", "at": [460, 100], "radius": 8}, {"type": "post", "name": "q", "at": [488, 128], "radius": 8}',
    ),
    async (editor) => {
      await editor.drag([505, 145], [445, 85]);
      assert.deepEqual(await editor.selected(), ["p", "q"]);
      await editor.page.keyboard.press("Control+v");
      assert.deepEqual(
        [await editor.property("p_2", "at"), await editor.property("q_2", "at")],
        [
          [432, 128],
          [460, 156],
        ],
      );
    },
  ],

  "art on the floor is selected, dragged, resized, turned and deleted": [
    BLANK.replace(/\{"text": "Blank".*\}/, SQUARE),
    async (editor) => {
      const { page } = editor;
      const square = (key: string) => editor.value("art", "floor", 2, key);
      const isRed = async (at: Point) => ((await editor.colourAt(at))[0] as number) > 150;
      await editor.click([150, 300]);
      assert.equal((await page.locator(".selected-entry").allTextContents()).join(""), SQUARE);
      await editor.drag([150, 300], [300, 200]);
      assert.deepEqual(((await square("at")) as Point).map(Math.round), [300, 200]);
      assert.deepEqual([await isRed([150, 300]), await isRed([300, 200])], [false, true]);
      const corner = await page.evaluate(() => window.editor.scene.sizeHandle.value as Point);
      await editor.drag(corner, [2 * corner[0] - 300, 2 * corner[1] - 200]);
      assert.ok(Math.abs(Number(await square("scale")) - 2) < 0.05);
      await editor.drag(
        await page.evaluate(() => window.editor.scene.turnHandle.value as Point),
        [400, 200],
      );
      assert.equal(await square("turn"), 90);
      await editor.press("Delete");
      assert.equal(await isRed([300, 200]), false);
      await editor.press("Undo");
      await editor.click([100, 200]);
      assert.equal(await page.locator('h2:text-is("Art on the floor")').count(), 0);
      await clickAfter(editor, '{"rect": [-20');
      await page.waitForSelector('h2:text-is("Art on the floor")');
    },
  ],

  "the view zooms about the pointer, pans, shows a grid and fits again": [
    STARTER,
    async (editor) => {
      const { mouse } = editor.page;
      const [fixed, corner] = [await editor.onScreen([237, 300]), await editor.onScreen([0, 0])];
      await mouse.move(...fixed);
      await mouse.wheel(0, -400);
      await editor.until(
        () =>
          window.editor.pictures.layers[1].density > 1.9 * window.editor.pictures.layers[0].density,
      );
      await mouse.down({ button: "right" });
      await mouse.move(fixed[0] + 30, fixed[1] - 20);
      await mouse.up({ button: "right" });
      const moved = await editor.onScreen([237, 300]);
      assert.ok(Math.hypot(moved[0] - fixed[0] - 30, moved[1] - fixed[1] + 20) < 2);
      await editor.press("Show the whole table");
      assert.deepEqual(await editor.onScreen([0, 0]), corner);
      const plain = await editor.colourAt([250, 600]);
      await editor.press("Grid");
      assert.notDeepEqual(await editor.colourAt([250, 600]), plain);
      await editor.press("Grid");
    },
  ],

  "forms set and clear values, refuse a bad one, and rename a part in the rules": [
    STARTER,
    async (editor) => {
      await editor.click([237, 296]);
      await editor.fill("Radius", "17");
      await editor.page.selectOption('[aria-label="Finish"]', { label: "Brass" });
      await editor.fill("Heading", "");
      assert.equal(
        await editor.text(),
        STARTER.replace(
          '"radius": 18, "heading": 188',
          '"radius": 17, "look": {"finish": "brass"}',
        ),
      );
      await editor.fill("Radius", "-4");
      await noticed(editor.page, "That will not do");
      await editor.until(
        () => document.querySelector<HTMLInputElement>('[aria-label="Radius"]')?.value === "17",
      );
      await editor.fill("Name", "the cave");
      assert.match(await editor.text(), /"shoot": "the_cave", "goal": "SHOOT THE SCOOP"/);
      await editor.press("Delete");
      await noticed(editor.page, "in the rules");
      assert.doesNotMatch(await editor.text(), /"shoot": "the_cave"|"type": "scoop"/);
      assert.equal(await editor.page.locator(".mistake").count(), 0);
    },
  ],

  "every kind of part in the palette can be added, and has a form": [
    BLANK,
    async (editor) => {
      const types = JSON.parse(readFileSync(`${ROOT}/tables/outlane.schema.json`, "utf8")).$defs
        .element.anyOf[0].properties.type.anyOf;
      assert.equal(await editor.page.locator(".tile").count(), types.length);
      const [clientX, clientY] = await editor.onScreen([200, 300]);
      // In the page, since each of Playwright's clicks waits for several frames.
      const headings = await editor.page.evaluate(
        async ({ clientX, clientY }) => {
          const found = [];
          for (const tile of document.querySelectorAll<HTMLElement>(".tile")) {
            for (const type of ["pointerdown", "pointermove", "pointerup"]) {
              tile.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true }));
            }
            await Promise.resolve();
            const { parts, valid } = window.editor.source.current;
            found.push([
              tile.textContent,
              valid && parts.at(-1)?.type,
              // A part that comes with another leaves both selected.
              document.querySelectorAll(".row").length > 2 ||
                window.editor.source.selected.value.length === 2,
            ]);
            window.editor.source.undo();
          }
          return found;
        },
        { clientX, clientY },
      );
      assert.deepEqual(
        headings,
        headings.map(([label]) => [label, String(label).toLowerCase().replaceAll(" ", "_"), true]),
      );
      await editor.until(() => window.editor.samples.value.size > 0);
      const unseen = await editor.page.locator(".tile:has(.unseen)").allTextContents();
      assert.ok(
        unseen.includes("Sensor") && !unseen.includes("Creature") && !unseen.includes("Post"),
      );
    },
  ],

  "the text and the canvas share their selection and their history": [
    STARTER,
    async (editor) => {
      const { keyboard } = editor.page;
      await editor.drag([187, 190], [150, 160]);
      assert.match(
        (await editor.page.locator(".selected-entry").allTextContents()).join(""),
        /^\{"type": "bumper".*\}$/,
      );
      await clickAfter(editor, '"at": [32, 320], "width": 4');
      assert.deepEqual(await editor.selected(), ["spinner"]);
      await keyboard.type("0.");
      await editor.until(
        () => document.querySelector<HTMLInputElement>('[aria-label="Width"]')?.value === "40.4",
      );
      await editor.press("Undo");
      assert.equal(await editor.text(), STARTER.replace("[187, 190]", "[150, 160]"));
      await editor.page.focus(".cm-content");
      await keyboard.press("Control+z");
      assert.equal(await editor.text(), STARTER);
      await editor.press("Redo");
      assert.deepEqual(await editor.property("bumper_1", "at"), [150, 160]);
    },
  ],

  "keys and names are completed, and a mistake is marked while the last picture stays": [
    STARTER,
    async (editor) => {
      const { page } = editor;
      const picture = await editor.colourAt([187, 190]);
      const offered = async (label: string) =>
        page
          .locator(
            `.cm-completionLabel:text-is("${label}"), .cm-completionLabel:has-text("${label}")`,
          )
          .first()
          .click();
      await clickAfter(editor, '"at": [187, 190],');
      await page.keyboard.type(' "stren');
      await offered("strength");
      await page.waitForSelector(".mistake");
      await page.waitForSelector(".cm-lintRange-error, .cm-lintPoint-error");
      assert.deepEqual(await editor.colourAt([187, 190]), picture);
      await page.keyboard.press("ArrowRight");
      await page.keyboard.type(": 2,");
      await page.waitForSelector(".mistake", { state: "detached" });
      assert.equal(await editor.property("bumper_1", "strength"), 2);
      await clickAfter(editor, '{"on": "lanes');
      await page.keyboard.type(" spi");
      await offered("spinner");
      assert.match(await editor.text(), /"on": "lanes spinner"/);
    },
  ],

  "shot lines follow a ramp while it is held": [
    STARTER,
    async (editor) => {
      await editor.settled();
      const staysBelow = (y: number) =>
        window.editor.analysis.shots.value?.lines.some(
          ({ shot, points, milliseconds }) =>
            shot === "left_ramp" &&
            milliseconds > 0 &&
            Math.min(...points.filter((_, i) => i % 2 === 1)) > y,
        );
      assert.equal(await editor.page.evaluate(staysBelow, 285), false);
      await editor.pull([138, 380], [148, 425]);
      await editor.until(staysBelow, 285);
      assert.equal(await editor.text(), STARTER);
      await editor.page.mouse.up();
    },
  ],

  "a trap and a gap are marked and replayed, and a throw runs again after an edit": [
    withParts(
      '{"type": "wall", "name": "dip", "path": "M190 540 L237 590 L284 540"}, {"type": "post", "at": [330, 470], "repeat": {"count": 2, "step": [39, 0]}}',
    ),
    async (editor) => {
      const { page } = editor;
      await editor.settled();
      await editor.press("Check", ".tabs");
      assert.equal(await page.locator('.finding:has-text("A gap as wide as the ball")').count(), 1);
      await editor.click(
        await page.evaluate(
          () =>
            window.editor.analysis.hazards.value.find(({ kind }) => kind === "trap")?.at as Point,
        ),
      );
      assert.equal(
        await page.evaluate(() => window.editor.analysis.replay.value?.flight.end),
        "stopped",
      );
      await editor.press("Throw");
      await editor.drag([237, 500], [237, 520]);
      await page.waitForSelector('.flight:has-text("comes to rest")');
      await editor.press("Select and move");
      await editor.click([200, 551]);
      await editor.press("Delete");
      await page.waitForSelector('.flight:has-text("drains")');
    },
  ],

  "each recipe writes its rule from clicks, and one key plays, showing what fires": [
    STARTER.replace('"always": [', '"always": [\n{"on": "plunger.serve", "do": "scoop_lit = 7"},'),
    async (editor) => {
      const { page } = editor;
      await editor.press("Rules", ".tabs");
      for (const [recipe, ...clicks] of [
        ["Points", "spinner"],
        ["Lamps", "bumper_1", "shoot_again"],
        ["Timed mode"],
      ]) {
        await editor.press(recipe as string, ".recipes");
        await editor.until(() => window.editor.scene.chooser.value);
        for (const name of clicks) {
          await editor.click(await editor.placeOn(name));
          await page.waitForSelector(
            `.chips [aria-pressed="true"]:text-is("${name.replace("_", " ")}")`,
          );
        }
        await editor.press("Add this rule");
      }
      assert.match(
        await editor.text(),
        /"on": "spinner", "do": "score 5000".*"light": "shoot_again", "count".*"seconds": 20/s,
      );
      assert.deepEqual(await editor.problems(), []);
      await page.keyboard.press("p");
      await page.waitForSelector('.firings button:has-text("scoop_lit = 7")');
      await page.waitForSelector('.variables div:has(dt:text-is("scoop_lit")) dd:text-is("7")');
      await page.selectOption('[aria-label="Screen"]', "320x240");
      await page.waitForSelector('#game[width="320"][height="240"]');
      await page.keyboard.press("Escape");
      await page.waitForSelector("dialog", { state: "detached" });
    },
  ],
};

test("the editor", async (t) => {
  const page = await newPage(t, DESK);
  await page.addInitScript(recordNotices);
  const editor = await Editor.visit(page);
  for (const [name, [table, check]] of Object.entries(CASES)) {
    await t.test(name, async () => {
      await editor.open("table.pinball", table);
      await check(editor);
    });
  }
});
