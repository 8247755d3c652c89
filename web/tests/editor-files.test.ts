// Files into and out of the editor: tables, drawings, pictures and sounds, drafts, and hostile ones.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import type { Point } from "../engine/edit-types";
import { downloaded, drop, newPage, outlane, pageUrl, ROOT, scratchFile } from "./browser";
import { DESK, Editor } from "./editor";
import { started } from "./play";

const BLANK = readFileSync(`${ROOT}/web/editor/blank.pinball`, "utf8");
const MARKUP = '</script><img src=x onerror="window.ran=1">';
const media = (name: string) => readFileSync(`${ROOT}/tests/media/${name}`);

async function save(editor: Editor, button = ".save .primary") {
  await editor.page.keyboard.press("Control+s");
  const file = await downloaded(editor.page, () => editor.page.click(button));
  await editor.press("Close");
  return file;
}

async function add(
  editor: Editor,
  name: string,
  contents: string | Uint8Array,
  use: string,
): Promise<void> {
  await drop(editor.page, name, contents);
  await editor.press(use);
  await editor.press("Add it");
  await editor.page.waitForSelector("dialog", { state: "detached" });
}

/** Which of red, green and blue the floor mostly is there. */
async function hueAt(editor: Editor, x: number, y: number): Promise<string | undefined> {
  const colour = await editor.colourAt([x, y]);
  return ["red", "green", "blue"][colour.indexOf(Math.max(...colour))];
}

// As Inkscape writes them: a page in millimetres, styles, nested transforms, a clone, and a gradient in two parts.
const INKSCAPE = `<?xml version="1.0"?>
<svg width="514mm" height="860mm" viewBox="0 0 257 430" xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape">
<defs><linearGradient id="stops"><stop offset="0" style="stop-color:#f00"/><stop offset="1" style="stop-color:#0f0"/></linearGradient>
<linearGradient id="placed" xlink:href="#stops" x1="0" y1="0" x2="40" y2="0" gradientUnits="userSpaceOnUse"/></defs>
<g inkscape:groupmode="layer" transform="translate(100,50)">
<g transform="rotate(90)"><rect id="bar" width="40" height="10" style="fill:url(#placed)"/></g>
<path id="rail" d="m 0,60 10,10 h -10 z" style="fill:none;stroke:#fff;stroke-width:2"/>
<use xlink:href="#rail" transform="matrix(-1,0,0,1,60,0)"/>
<circle r="5" style="display:none"/></g></svg>`;

// As Figma does: attributes, a clipped frame with a background, and a ring by the even-odd rule.
const FIGMA = `<svg width="514" height="860" viewBox="0 0 514 860" fill="none" xmlns="http://www.w3.org/2000/svg">
<style>.ink { fill: #f00 }</style><g clip-path="url(#frame)"><rect width="514" height="860" fill="#00f"/>
<path class="ink" fill-rule="evenodd" d="M100 100H400V400H100ZM200 200H300V300H200Z"/>
<text x="237" y="470" font-size="30" text-anchor="middle" fill="white">&lt;b&gt;</text></g>
<defs><clipPath id="frame"><rect width="350" height="430" transform="scale(1 2)"/></clipPath></defs></svg>`;

const HOSTILE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" onload="window.ran=1">
<script>window.ran=1</script><style>@import "missing.css"; rect { fill: u\\72l(missing.svg#a); cursor: url(missing.png), auto } :host, body { display: none }</style>
<image href="missing.png" onerror="window.ran=1"/><use href="missing.svg#a"/><rect width="1" height="1" fill="url(missing.svg#a)"/>
<foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" src="missing.html"/></foreignObject>
<a href="javascript:window.ran=1"><circle cx="5" cy="5" r="4" fill="red" onclick="window.ran=1"><set attributeName="fill" to="blue" onbegin="window.ran=1"/></circle></a></svg>`;

const CASES: Record<string, (editor: Editor) => Promise<void>> = {
  "opening and saving each shipped table changes no byte": async (editor) => {
    for (const name of readdirSync(`${ROOT}/tables`).filter((each) => each.endsWith(".pinball"))) {
      const title = name.replace(".pinball", "").replaceAll("-", " ");
      if (!(await editor.page.isVisible(".welcome"))) {
        await editor.press("Tables");
      }
      await editor.page.click(`.card:has-text("${title}")`);
      assert.deepEqual(await save(editor), { name, bytes: readFileSync(`${ROOT}/tables/${name}`) });
    }
  },

  "nor does any encoding, and an edit keeps line endings and a byte-order mark": async (editor) => {
    const text = BLANK.replace("An Outlane", "Changé: an").replace(
      '{"type": "cabinet"},',
      '$& {"type": "bumper", "at": [200, 200]},',
    );
    const windows = `\ufeff${text.replaceAll("\n", "\r\n")}`;
    const files = [
      Buffer.from(text.replace("\n", "\r\n"), "latin1"),
      Buffer.from(windows, "utf16le"),
      Buffer.from(windows),
    ];
    for (const bytes of files) {
      await editor.open("odd.pinball", bytes);
      assert.equal(await editor.text(), text);
      assert.deepEqual((await save(editor)).bytes, bytes);
    }
    await editor.drag([200, 200], [300, 250]);
    assert.equal(
      (await save(editor)).bytes.toString(),
      windows.replace("[200, 200]", "[300, 250]"),
    );
  },

  "an SVG becomes walls or art, through its transforms": async (editor) => {
    await editor.open("table.pinball", BLANK);
    await add(editor, "inkscape.svg", INKSCAPE, "Walls");
    assert.deepEqual(((await editor.value("elements")) as object[]).slice(2), [
      { type: "wall", path: "M200 100L200 180 180 180 180 100Z" },
      { type: "wall", path: "M200 220L220 240H200L200 220", width: 4 },
      { type: "wall", path: "M320 220L300 240H320L320 220", width: 4 },
    ]);
    assert.equal((await editor.selected()).length, 3);
    await editor.press("Undo");
    await add(editor, "inkscape.svg", INKSCAPE, "Art");
    assert.deepEqual(
      [await hueAt(editor, 190, 108), await hueAt(editor, 190, 172)],
      ["red", "green"],
    );
    await add(editor, "figma.svg", FIGMA, "Art");
    const hues = [
      await hueAt(editor, 150, 250),
      await hueAt(editor, 250, 250),
      await hueAt(editor, 380, 250),
    ];
    assert.deepEqual(hues, ["red", "blue", "blue"]);
    assert.match(await editor.text(), /"text": "<b>", "at": \[237, ?459.5\]/);
  },

  "nothing in an SVG runs or is fetched, and a broken one is refused": async (editor) => {
    await editor.open("table.pinball", BLANK);
    await add(editor, "hostile.svg", HOSTILE, "Art");
    assert.equal(await hueAt(editor, 237, 344), "red");
    assert.equal(await editor.page.evaluate("window.ran"), undefined);
    const endless = '<svg xmlns="http://www.w3.org/2000/svg"><g id="a"><use href="#a"/></g></svg>';
    for (const [contents, words] of [
      [endless, "too many shapes"],
      ["not XML", "not an SVG"],
    ]) {
      await drop(editor.page, "bad.svg", contents as string);
      await editor.page.waitForSelector(`.verdict:has-text("${words}")`);
    }
    await editor.press("Close");
  },

  "pictures and sounds are embedded, and folded away in the text": async (editor) => {
    await editor.open("table.pinball", BLANK);
    const floor = await editor.colourAt([150, 250]);
    await add(editor, "floor.jpg", media("baseline.jpg"), "The whole floor");
    assert.notDeepEqual(await editor.colourAt([150, 250]), floor);
    const [width, height] = (await editor.value("art", "floor", 3, "group", 0, "size")) as Point;
    const shape = await editor.page.evaluate(
      async (bytes) => {
        const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        return picture.width / picture.height;
      },
      [...media("baseline.jpg")],
    );
    assert.ok(width >= 514 && height >= 860 && Math.abs(width / height / shape - 1) < 0.01);
    await add(editor, "logo.png", media("quarters.png"), "A sticker");
    assert.match(await editor.text(), /\{"image": "logo", "size": \[/);
    assert.equal(
      await editor.page.evaluate(() => window.editor.source.selectedArt.value?.index),
      4,
    );
    await add(editor, "tune.ogg", media("tones.ogg"), "The music");
    await add(editor, "pluck.wav", media("plucks.wav"), "A sound");
    await editor.press("left sling");
    await editor.press("Add this rule");
    assert.match(await editor.text(), /"on": "left_sling".*"do": "sound pluck"/);
    assert.ok((await editor.page.locator(".folded").count()) > 0);
    assert.deepEqual(await editor.problems(), []);
    const { name, bytes } = await save(editor);
    outlane("check", scratchFile(name, bytes));
    await drop(editor.page, "notes.txt", "Neither a picture nor a sound");
    await editor.page.waitForSelector(".placing .verdict");
    await editor.press("Close");
  },

  "markup in names and texts stays text, in the editor and in the page that it saves": async (
    editor,
  ) => {
    const { page } = editor;
    const words = JSON.stringify(MARKUP);
    const rules = `"rules": {"always": [{"comment": ${words}, "on": "left_sling", "do": ${JSON.stringify(`say ${MARKUP}`)}}]},`;
    await editor.open(
      `../${MARKUP}.pinball`,
      BLANK.replaceAll('"Blank"', words).replace('"model"', `${rules} "model"`),
    );
    await editor.press("Rules", ".tabs");
    assert.equal(await page.textContent(".title strong"), MARKUP);
    assert.equal(await page.textContent(".summary em"), MARKUP);
    const exported = await save(editor, ".save .solid");
    assert.equal(exported.name, "script img src x onerror window ran 1.html");
    await editor.open("broken.pinball", BLANK.replace('"modern"', '"<img src=x>"'));
    await page.waitForSelector('.mistake:has-text("<img src=x>")');
    assert.deepEqual(
      [await page.locator("img").count(), await page.evaluate("window.ran")],
      [0, undefined],
    );

    const friend = await page.context().newPage();
    await friend.goto(pageUrl(scratchFile(exported.name, exported.bytes)));
    await started(friend);
    assert.deepEqual(
      await friend.evaluate("[outlane.status().phase, window.ran, document.images.length]"),
      ["attract", undefined, 0],
    );
    await friend.close();
  },

  "after a reload, a table with a mistake has its name, its picture and a way back": async (
    editor,
  ) => {
    const { page } = editor;
    await editor.open("table.pinball", BLANK);
    await editor.place("Bumper", [200, 200]);
    const [text, colour] = [await editor.text(), await editor.colourAt([200, 200])];
    await page.focus(".cm-content");
    await page.keyboard.type("oops");
    await page.waitForSelector(".mistake");
    const mistyped = await editor.text();
    await page.evaluate(() => window.editor.drafts.list().then(() => {}));
    await Editor.visit(page);
    assert.deepEqual(await editor.colourAt([200, 200]), colour);
    assert.equal(await page.textContent(".title strong"), "Blank");
    await editor.press("Go back to it");
    assert.equal(await editor.text(), text);
    await editor.press("Undo");
    assert.equal(await editor.text(), mistyped);
  },

  "work outlives its tab, a new table loses no other, and two tabs keep both versions": async (
    first,
  ) => {
    const stored = (editor: Editor) =>
      editor.page.evaluate(async () => (await window.editor.drafts.list()).map(({ text }) => text));
    const earlier = await stored(first);
    await first.open("table.pinball", BLANK);
    await first.place("Bumper", [200, 200]);
    const text = await first.text();
    assert.deepEqual(await stored(first), [text, ...earlier]);
    const second = await Editor.visit(await first.page.context().newPage());
    assert.equal(await second.text(), text);
    await first.place("Lamp", [300, 300]);
    const [other] = await stored(first);
    await first.page.close();
    await second.place("Post", [100, 300]);
    assert.deepEqual(await stored(second), [await second.text(), other, ...earlier]);
  },
};

test("the editor's files", async (t) => {
  const editor = await Editor.visit(await newPage(t, DESK));
  for (const [name, check] of Object.entries(CASES)) {
    await t.test(name, () => check(editor));
  }
});

test("if the browser can keep nothing, the editor says so and still works", async (t) => {
  const page = await newPage(t, DESK);
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Forbidden", "SecurityError");
    };
  });
  const editor = await Editor.visit(page);
  await editor.press("An empty table");
  await page.waitForSelector('.title:has-text("cannot keep it")');
  assert.equal((await save(editor)).bytes.toString(), await editor.text());
});
