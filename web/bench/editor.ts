// Measures the editor on Night Freight: a drag's frames, and the picture's return after letting go.
// The targets are 60 frames a second and 300 ms. Run it with `make bench-web`, on an idle machine.
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { ROOT } from "../bundler/bundle";
import { launch } from "../tests/chromium";
import { Editor } from "../tests/editor";

const VIEWPORT = { width: 1440, height: 810 };
const FRAMES = 60;
const TRIALS = 5;
/** Every ramp is joined to the first, so dragging that changes most of the picture. */
const PARTS = ["left_ramp", "bumper_1"];

/** Moves the pointer in every frame, as a hand would. Returns the frames in a second. */
function dragAbout(page: Page, from: [number, number]): Promise<number> {
  return page.evaluate(
    async ({ from: [x, y], frames }) => {
      const start = await new Promise(requestAnimationFrame);
      let now = start;
      for (let frame = 1; frame <= frames; frame++) {
        const at = {
          clientX: x + 20 * Math.sin(frame / 5),
          clientY: y + 8 + (frame % 20),
          pointerId: 1,
        };
        window.editor.viewport.element?.dispatchEvent(new PointerEvent("pointermove", at));
        now = await new Promise(requestAnimationFrame);
      }
      return (1000 * frames) / (now - start);
    },
    { from, frames: FRAMES },
  );
}

/** Milliseconds from letting go until the frame that paints the new picture. */
function letGo(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const { viewport, pictures, source } = window.editor;
    const before = source.text.value;
    const start = performance.now();
    viewport.element?.dispatchEvent(new PointerEvent("pointerup", { pointerId: 1 }));
    if (source.text.value === before || !source.table.value.valid) {
      throw new Error("The drag did not give another valid table.");
    }
    do {
      await new Promise(requestAnimationFrame);
    } while (pictures.drawn.value !== source.text.value);
    return performance.now() - start;
  });
}

function spread(values: number[], bestIsHighest = false): string {
  const sorted = values.sort((a, b) => (bestIsHighest ? b - a : a - b));
  return `${sorted[0]?.toFixed(1)}; ${sorted[TRIALS >> 1]?.toFixed(1)}`;
}

async function measure(editor: Editor, name: string): Promise<object> {
  const { page } = editor;
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySeconds = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(
      (metric) => metric.name === "TaskDuration",
    )?.value ?? 0;
  const system = await browser.newBrowserCDPSession();
  const pageSeconds = async () =>
    (await system.send("SystemInfo.getProcessInfo")).processInfo.reduce(
      (sum, { type, cpuTime }) => sum + (type === "renderer" ? cpuTime : 0),
      0,
    );
  const [rates, costs, waits, works]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (let trial = 0; trial < TRIALS; trial++) {
    await editor.settled();
    const from = await editor.onScreen(await editor.placeOn(name));
    await page.mouse.move(...from);
    await page.mouse.down();
    const before = await busySeconds();
    rates.push(await dragAbout(page, from));
    costs.push((1000 * ((await busySeconds()) - before)) / FRAMES);
    const held = await pageSeconds();
    waits.push(await letGo(page));
    works.push(1000 * ((await pageSeconds()) - held));
    await page.mouse.up();
    await page.keyboard.press("Control+z");
    await page.keyboard.press("Escape");
  }
  return {
    "frames a second": spread(rates, true),
    "main thread's CPU ms a frame": spread(costs),
    "ms to the picture": spread(waits),
    "all threads' CPU ms to it": spread(works),
  };
}

const browser = await launch();
const results: Record<string, object> = {};
for (const deviceScaleFactor of [1, 2]) {
  const context = await browser.newContext({
    viewport: VIEWPORT,
    deviceScaleFactor,
    offline: true,
  });
  await context.addInitScript("window.__name = (named) => named");
  const editor = await Editor.visit(await context.newPage());
  await editor.open("night-freight.pinball", readFileSync(`${ROOT}/tables/night-freight.pinball`));
  for (const name of PARTS) {
    results[`${name} at ${deviceScaleFactor}x`] = await measure(editor, name);
  }
  await context.close();
}
console.log(
  `Chromium ${browser.version()}, without a GPU, at ${VIEWPORT.width}x${VIEWPORT.height}. Best; median of ${TRIALS}:`,
);
console.table(results);
await browser.close();
