// Playing by keys, by touch, by a gamepad and by the motion sensor; sound; pausing.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { PHONE } from "./browser";
import { refresh } from "./display";
import {
  closeDialog,
  openPlay,
  openSheet,
  playUntil,
  press,
  quickTable,
  started,
  startGame,
  stateHash,
  status,
  tableFile,
  visit,
} from "./play";

declare global {
  interface Window {
    mockPad: { buttons: { pressed: boolean; value: number }[]; axes: number[]; rumbles: number[] };
    queued: { start: number; length: number; peak: number }[];
  }
}

const OPEN_TABLE = tableFile("tests/tables/modern.pinball");

async function flippers(page: Page): Promise<boolean[]> {
  await refresh(page, 1);
  const { leftFlipper, rightFlipper } = await status(page);
  return [leftFlipper, rightFlipper];
}

test("a newcomer gets from the welcome to a scoring game by keys alone", async (t) => {
  const page = await visit(t, {});
  assert.match(await page.innerText("#help"), /Flip.*Shift/s);
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => window.displayIsAwaited(), null, { polling: 20 });
  await refresh(page, 2);
  assert.equal((await status(page)).phase, "list");
  await press(page, "Enter");
  await startGame(page);
  for (const [key, up] of [
    ["ArrowLeft", [true, false]],
    ["ArrowRight", [false, true]],
  ] as const) {
    await page.keyboard.down(key);
    assert.deepEqual(await flippers(page), up);
    await page.keyboard.up(key);
  }
  await page.keyboard.press("ShiftLeft"); // down and up between two frames
  assert.deepEqual(await flippers(page), [true, false]);
  assert.deepEqual(await flippers(page), [false, false]);
  await press(page, "ArrowDown", 70);
  await playUntil(page, (now) => now.score > 0);
  await press(page, "Escape");
  assert.equal((await status(page)).phase, "paused");
});

test("fingers start a game, hold both flippers, plunge and pause", async (t) => {
  const page = await openPlay(t, { table: quickTable(), device: PHONE });
  const devTools = await page.context().newCDPSession(page);
  const touch = async (
    type: "touchStart" | "touchMove" | "touchEnd",
    ...points: [number, number][]
  ) => {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await refresh(page, 2);
  };
  await page.touchscreen.tap(200, 700);
  await playUntil(page, (now) => now.phase === "playing" && now.ballWaiting);
  await touch("touchStart", [60, 600]);
  assert.deepEqual(await flippers(page), [true, false]);
  await touch("touchStart", [60, 600], [330, 600]);
  assert.deepEqual(await flippers(page), [true, true]);
  await touch("touchEnd");
  assert.deepEqual(await flippers(page), [false, false]);
  await touch("touchStart", [300, 400]);
  await touch("touchMove", [300, 600]);
  await refresh(page, 20);
  await touch("touchEnd");
  await playUntil(page, (now) => now.score > 0);
  await page.touchscreen.tap(200, 70);
  await refresh(page, 4);
  assert.equal((await status(page)).phase, "paused");
});

function plugInPad(): void {
  const idle = (index: number) => ({
    index,
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
    axes: [0, 0, 0, 0],
  });
  const rumbles: number[] = [];
  const playEffect = async (_: string, effect: GamepadEffectParameters) =>
    rumbles.push((effect.strongMagnitude ?? 0) + (effect.weakMagnitude ?? 0));
  const pad = { ...idle(2), rumbles, vibrationActuator: { playEffect } };
  window.mockPad = pad;
  // The pad that is played is not the first that the browser lists.
  navigator.getGamepads = () => [idle(0), null, pad] as unknown as Gamepad[];
}

test("a gamepad closes the welcome, starts, flips, plunges and rumbles", async (t) => {
  const page = await visit(t, { table: quickTable(), before: plugInPad });
  const hold = (index: number, pressed: boolean) =>
    page.evaluate(
      ({ index, pressed }) => {
        window.mockPad.buttons[index] = { pressed, value: Number(pressed) };
      },
      { index, pressed },
    );
  const pullStick = (y: number) => page.evaluate((y) => window.mockPad.axes.splice(3, 1, y), y);
  await page.evaluate(() => window.dispatchEvent(new Event("gamepadconnected")));
  assert.equal(await page.isVisible("#menu"), false);
  await hold(9, true);
  await playUntil(page, (now) => now.phase === "playing" && now.ballWaiting);
  await hold(9, false);
  assert.equal(await page.evaluate(() => window.outlane.option("prompts").value), "pad");
  await hold(4, true);
  assert.deepEqual(await flippers(page), [true, false]);
  await hold(4, false);
  await hold(7, true);
  assert.deepEqual(await flippers(page), [false, true]);
  await hold(7, false);
  await pullStick(1);
  await refresh(page, 30);
  await pullStick(0);
  await playUntil(page, (now) => now.score > 0);
  const rumbles = await page.evaluate(() => window.mockPad.rumbles);
  assert.ok(rumbles.some((level) => level > 0) && rumbles.includes(0));
});

/** Holds the phone still, knocks it to the right, and returns the ball's speed across the table. */
async function knock(page: Page, angle: number): Promise<number> {
  await page.evaluate((angle) => {
    Object.defineProperty(screen.orientation, "angle", { value: angle });
    for (let frame = 0; frame < 123; frame++) {
      const push = frame >= 120 ? 6 : 0;
      const [x, y] = angle === 90 ? [0, -push] : [push, 0];
      const accelerationIncludingGravity = { x, y, z: 9.81 };
      window.dispatchEvent(new DeviceMotionEvent("devicemotion", { accelerationIncludingGravity }));
      window.refreshDisplay(1, 60);
    }
  }, angle);
  return (await status(page)).balls[0]?.vx ?? Number.NaN;
}

test("knocking a phone nudges the same way however it is held, unless the sensor is off", async (t) => {
  const speed = async (angle: number, sensor: boolean) => {
    const page = await openPlay(t, { table: OPEN_TABLE, device: PHONE });
    if (!sensor) {
      await openSheet(page, "settings");
      await page.getByLabel("Motion Sensor").selectOption("disabled");
      await closeDialog(page);
    }
    await startGame(page);
    return knock(page, angle);
  };
  const upright = await speed(0, true);
  assert.ok(upright < -10, `the table moves right, so the ball seems to go left: ${upright} mm/s`);
  assert.ok(Math.abs((await speed(90, true)) - upright) < 0.1);
  assert.ok(Math.abs(await speed(0, false)) < 1);
});

function listen(): void {
  window.queued = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when = 0) {
    const samples = this.buffer?.getChannelData(0) ?? [];
    window.queued.push({
      start: Math.round(when * 48000),
      length: samples.length,
      peak: Math.max(...samples),
    });
    start.call(this, when);
  };
  // The sound card keeps the held display's time, but for running 0.5% fast.
  let seconds = 0;
  Object.defineProperty(AudioContext.prototype, "currentTime", { get: () => seconds });
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      seconds = (1.005 * now) / 1000;
      callback(now);
    });
}

test("sound is queued without a gap though the clocks differ, and stays muted", async (t) => {
  const page = await openPlay(t, { table: OPEN_TABLE, before: listen });
  const take = () => page.evaluate(() => window.queued.splice(0));
  await page.waitForFunction(
    () => {
      window.refreshDisplay(1, 60);
      return window.queued.length > 0;
    },
    null,
    { polling: 20 },
  );
  await startGame(page);
  await press(page, "Enter", 70, 700); // long enough to use up the queue, if it were not stretched
  const queued = await take();
  assert.ok(queued.some(({ peak }) => peak > 0.05));
  assert.deepEqual(
    queued.slice(1).map(({ start }) => start),
    queued.slice(0, -1).map(({ start, length }) => start + length),
  );
  await page.click("#sound");
  await press(page, "ShiftLeft");
  assert.deepEqual(await take(), []);
  await page.reload();
  await started(page);
  assert.equal(await page.getAttribute("#sound", "aria-pressed"), "false");
});

test("the game pauses when the page is hidden, and stands still behind the menu", async (t) => {
  const page = await openPlay(t, { table: quickTable() });
  await startGame(page);
  await refresh(page, 100, 144);
  await page.keyboard.down("ShiftLeft");
  await refresh(page, 1, 144);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  assert.equal((await status(page)).phase, "paused");
  await refresh(page, 10);
  await press(page, "Enter");
  await playUntil(page, (now) => now.phase === "playing");
  assert.deepEqual(
    await flippers(page),
    [false, false],
    "a key's release may be missed while hidden",
  );

  await openSheet(page, "help");
  const hash = await stateHash(page);
  await refresh(page, 10);
  assert.equal(await stateHash(page), hash);
  await closeDialog(page);
  assert.equal((await status(page)).phase, "paused");
});
