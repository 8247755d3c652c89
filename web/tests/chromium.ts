// Starts the system's Chromium, or the one that CHROMIUM names, and drops files on its pages.
import { execFileSync } from "node:child_process";
import { type Browser, chromium, type Page } from "playwright-core";

export function launch(): Promise<Browser> {
  const name = process.env.CHROMIUM ?? "chromium";
  const path = execFileSync("sh", ["-c", 'command -v "$0"', name], { encoding: "utf8" });
  return chromium.launch({
    executablePath: path.trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

export async function drop(page: Page, name: string, contents: string | Uint8Array) {
  await page.evaluate(
    ({ name, base64 }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name),
      );
      for (const type of ["dragover", "drop"]) {
        document.body.dispatchEvent(
          new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }),
        );
      }
    },
    { name, base64: Buffer.from(contents).toString("base64") },
  );
}
