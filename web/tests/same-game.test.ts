// The page plays the very game that the native engine does, at the display's rate and size.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { Pace } from "../player/pace";
import { outlane, PHONE, ROOT, scratchFile } from "./browser";
import { refresh } from "./display";
import { openPlay, press, quickTable, startGame, stateHash, status, tableFile } from "./play";

/** Leaves the canvas 320x240, under the bar. */
const SMALL = { viewport: { width: 320, height: 284 } };

/** Plays for some seconds and until there is a score. Returns the same moves as a replay script. */
async function play(page: Page): Promise<string> {
  const script: string[] = [];
  const move = (key: string, button: string, frames: number, wait: number) => {
    script.push(`hold ${button}; wait ${frames}; release; wait ${wait}`);
    return press(page, key, frames, wait);
  };
  await move("Digit1", "start", 2, 90);
  do {
    await move("Enter", "B", 70, 150);
    await move("ShiftLeft", "L", 12, 60);
    await move("KeyZ", "left", 3, 30);
    await move("ShiftRight", "R", 12, 60);
  } while ((await status(page)).score === 0 && script.length < 20);
  return script.join(";");
}

/** The number of the canvas's bytes that differ from a PNG's, in the bits that RGB565 has. */
function differences(page: Page, png: Buffer): Promise<number> {
  return page.evaluate(async (base64) => {
    const image = new Image();
    image.src = `data:image/png;base64,${base64}`;
    await image.decode();
    const [shown, wanted] = [document.querySelector("canvas") ?? image, image].map((source) => {
      const context = new OffscreenCanvas(source.width, source.height).getContext("2d");
      context?.drawImage(source, 0, 0);
      return context?.getImageData(0, 0, image.width, image.height).data;
    });
    const differs = (byte: number, index: number) =>
      (byte ^ (wanted?.[index] ?? ~byte)) & (index % 4 === 1 ? 0xfc : 0xf8);
    return shown?.filter(differs).length ?? -1;
  }, png.toString("base64"));
}

function canvasSize(page: Page): Promise<string> {
  return page.$eval("canvas", ({ width, height }) => `${width}x${height}`);
}

for (const name of readdirSync(`${ROOT}/tables`).filter((file) => file.endsWith(".pinball"))) {
  test(`keys reach the native state hash and picture on ${name}`, async (t) => {
    const path = `tables/${name}`;
    const page = await openPlay(t, { table: tableFile(path), device: SMALL });
    const script = await play(page);
    const { score } = await status(page);
    assert.notEqual(score, 0);
    assert.match(
      outlane("replay", path, "--trace", "none", "-e", script),
      new RegExp(`score ${score}\nhash ${await stateHash(page)}\n`),
    );
    const png = scratchFile("native.png");
    const screen = ["--screen", "320x240", "--option", "prompts=keys"];
    outlane("render", path, "-o", png, ...screen, "-e", script);
    assert.equal(await canvasSize(page), "320x240");
    assert.equal(await differences(page, readFileSync(png)), 0);
  });
}

test("the engine takes the display's rate, or its fastest if none matches", async (t) => {
  const page = await openPlay(t, { table: quickTable(), device: SMALL });
  for (const [hertz, rate] of [
    [119.88, 120],
    [144, 144],
    [75, 240],
    [90, 90],
    [30, 60],
  ] as const) {
    await refresh(page, 100, hertz);
    assert.equal(await page.evaluate(() => window.outlane.frameRate), rate, `at ${hertz} Hz`);
  }
});

test("a matching display gets one frame each time, and any other keeps the game's speed", () => {
  const minute = (hertz: number, rate: number) => {
    const pace = new Pace();
    // Some browsers round their clocks to a millisecond.
    const times = Array.from({ length: 60 * hertz }, (_, i) => Math.round((1000 * i) / hertz));
    return times.map((now) => pace.framesDue(now, rate));
  };
  for (const [hertz, rate] of [
    [59.94, 60],
    [60.3, 60],
    [119.88, 120],
    [239.76, 240],
  ] as const) {
    assert.deepEqual(new Set(minute(hertz, rate)), new Set([1]), `at ${hertz} Hz`);
  }
  for (const [hertz, rate] of [
    [30, 60],
    [50, 60],
    [75, 240],
    [165, 240],
    [360, 240],
  ] as const) {
    const frames = minute(hertz, rate).reduce((sum, count) => sum + count);
    assert.ok(Math.abs(frames / (60 * rate) - 1) < 0.01, `${frames} frames at ${hertz} Hz`);
  }
});

test("the picture has the display's pixels, and turning a phone pauses the game", async (t) => {
  const page = await openPlay(t, {
    table: quickTable(),
    device: { ...PHONE, deviceScaleFactor: 2 },
  });
  await startGame(page);
  assert.equal(await canvasSize(page), "780x1432");
  await page.setViewportSize({ width: 760, height: 390 });
  await page.waitForFunction(() => document.querySelector("canvas")?.height === 780, null, {
    polling: 20,
  });
  assert.equal(await canvasSize(page), "1432x780");
  assert.equal((await status(page)).phase, "paused");
});
