// Opens the built pages from disk in Chromium. Every test fails if its page throws an error, breaks
// its security policy or asks for anything but itself.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, type TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { ROOT } from "../bundler/bundle";
import { drop, launch } from "./chromium";

export { drop, ROOT };
export const LAPTOP: BrowserContextOptions = { viewport: { width: 800, height: 560 } };
export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 760 },
  isMobile: true,
  hasTouch: true,
};

const scratch = mkdtempSync(join(tmpdir(), "outlane-web-"));
let browser: Promise<Browser> | undefined;

after(async () => {
  await (await browser)?.close();
  rmSync(scratch, { recursive: true });
});

/** A path in a folder that is removed after the tests. The file is written if there are contents. */
export function scratchFile(name: string, contents?: string | Uint8Array): string {
  const path = join(scratch, name);
  if (contents !== undefined) {
    writeFileSync(path, contents);
  }
  return path;
}

export function pageUrl(path: string): string {
  return pathToFileURL(path).href;
}

/** Runs the native `outlane` command. */
export function outlane(...words: string[]): string {
  return execFileSync(join(ROOT, "build/outlane"), words, { cwd: ROOT, encoding: "utf8" });
}

/** A blank tab with storage of its own, which closes after the test. */
export async function newPage(test: TestContext, device = LAPTOP): Promise<Page> {
  browser ??= launch();
  const context = await (await browser).newContext({ ...device, offline: true });
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    const isPage = request.isNavigationRequest() && request.url().startsWith("file:");
    if (!isPage && !/^(data|blob):/.test(request.url())) {
      faults.push(`asked for ${request.url()}`);
    }
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  // tsx wraps named functions in a call of this, also those that are sent to the page.
  await context.addInitScript("window.__name = (named) => named");
  return context.newPage();
}

/** The bytes of the file that the action makes the page save. */
export async function downloaded(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Answers the file chooser that the action opens. */
export async function choose(page: Page, action: () => Promise<unknown>, ...paths: string[]) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), action()]);
  await chooser.setFiles(paths);
}
