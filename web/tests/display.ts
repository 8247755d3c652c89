// A display that refreshes only when a test says so, which makes a game in the page repeatable.
import type { Page } from "playwright-core";

declare global {
  interface Window {
    refreshDisplay(count: number, hertz: number): void;
    displayIsAwaited(): boolean;
  }
}

/** Call before the page is opened. */
export async function holdDisplay(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const waiting = new Map<number, FrameRequestCallback>();
    let requests = 0;
    let now = 0;
    window.requestAnimationFrame = (callback) => {
      waiting.set(++requests, callback);
      return requests;
    };
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    window.displayIsAwaited = () => waiting.size > 0;
    window.refreshDisplay = (count, hertz) => {
      for (let i = 0; i < count; i++) {
        const callbacks = [...waiting.values()];
        waiting.clear();
        now += 1000 / hertz;
        for (const callback of callbacks) {
          callback(now);
        }
      }
    };
  });
}

export function refresh(page: Page, count: number, hertz = 60): Promise<void> {
  return page.evaluate(({ count, hertz }) => window.refreshDisplay(count, hertz), { count, hertz });
}
