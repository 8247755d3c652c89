// Opens play.html and works it as a player would, on a display that the test refreshes.
import { readFileSync } from "node:fs";
import type { TestContext } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { TableFile } from "../engine/engine";
import type { Status } from "../engine/status";
import { embedTable } from "../play/embedded";
import { newPage, pageUrl, ROOT, scratchFile } from "./browser";
import { holdDisplay, refresh } from "./display";

export const PLAY_PAGE = `${ROOT}/dist/web/play.html`;

export function tableFile(path: string): TableFile {
  return { name: path.replace(/.*\//, ""), bytes: readFileSync(`${ROOT}/${path}`) };
}

/** A game of one ball that is over in a few seconds, with one goal: to plunge it. */
export function quickTable(id = "quick"): TableFile {
  const goals = '"goals": {"spin": {"title": "Spin", "text": "Spin it.", "on": "spinner"}}';
  const text = readFileSync(`${ROOT}/tests/tables/quick.pinball`, "utf8")
    .replace('"test-quick"', `"${id}"`)
    .replace('"rules": {', `"rules": {${goals}, `);
  return { name: `${id}.pinball`, bytes: Buffer.from(text) };
}

declare global {
  interface Window {
    notices: string[];
  }
}

/** Notices go away by themselves, and a slow machine must not miss one. */
export function recordNotices(): void {
  window.notices = [];
  new MutationObserver(() => {
    const shown = document.querySelectorAll("[role=status] p");
    window.notices.push(...Array.from(shown, (notice) => notice.textContent));
  }).observe(document, { childList: true, subtree: true });
}

export interface Visit {
  /** Embedded in the page. */
  table?: TableFile;
  device?: BrowserContextOptions;
  /** Runs in the page before its own script. */
  before?: () => void;
}

export async function started(page: Page): Promise<void> {
  await page.waitForFunction(() => window.outlane, null, { polling: 20 });
}

export async function visit(test: TestContext, { table, device, before }: Visit): Promise<Page> {
  const page = await newPage(test, device);
  await holdDisplay(page);
  await page.addInitScript(recordNotices);
  if (before) {
    await page.addInitScript(before);
  }
  const html = table && embedTable(readFileSync(PLAY_PAGE, "utf8"), table);
  await page.goto(pageUrl(html ? scratchFile("table.html", html) : PLAY_PAGE));
  await started(page);
  return page;
}

/** Presses the button that closes a dialog, and waits until the game goes on. */
export async function closeDialog(page: Page): Promise<void> {
  await page.click("dialog[open] [data-closes]");
  await page.waitForFunction(() => window.displayIsAwaited(), null, { polling: 20 });
}

/** Visits, and gets past the welcome. */
export async function openPlay(test: TestContext, plan: Visit = {}): Promise<Page> {
  const page = await visit(test, plan);
  await closeDialog(page);
  return page;
}

export function status(page: Page): Promise<Status> {
  return page.evaluate(() => window.outlane.status());
}

export function stateHash(page: Page): Promise<string> {
  return page.evaluate(() => window.outlane.stateHash());
}

/** Holds a key for some frames, and lets more pass. */
export async function press(page: Page, key: string, frames = 2, wait = 2): Promise<void> {
  await page.keyboard.down(key);
  await refresh(page, frames);
  await page.keyboard.up(key);
  await refresh(page, wait);
}

/** Returns once the status passes the check, and throws if it does not within a minute of play. */
export async function playUntil(page: Page, check: (now: Status) => boolean): Promise<Status> {
  for (let frames = 0; frames < 3600; frames += 30) {
    const now = await status(page);
    if (check(now)) {
      return now;
    }
    await refresh(page, 30);
  }
  throw new Error(`The game never came to ${check}: ${JSON.stringify(await status(page))}`);
}

export async function startGame(page: Page): Promise<void> {
  await press(page, "Digit1");
  await playUntil(page, (now) => now.ballWaiting);
}

export async function openSheet(page: Page, sheet: string): Promise<void> {
  if (!(await page.isVisible("#menu"))) {
    await page.click("#bar [data-opens]");
  }
  await page.click(`#menu [data-opens=${sheet}]`);
}

export async function noticed(page: Page, text: string): Promise<void> {
  await page.waitForFunction(
    (text) => window.notices.some((notice) => notice.includes(text)),
    text,
    { polling: 20 },
  );
}
