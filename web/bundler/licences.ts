// Gathers the licences of what a page bundles.
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { ROOT } from "./bundle";

export interface Licence {
  name: string;
  file: string;
}

/** One for each of npm's packages among the bundles' inputs. */
export function packageLicences(inputs: Iterable<string>): Licence[] {
  const folders = new Map<string, string>();
  for (const input of inputs) {
    const [, folder, name] = /^(.*node_modules\/((?:@[^/]+\/)?[^/]+))\//.exec(input) ?? [];
    if (folder && name) {
      folders.set(name, resolve(ROOT, folder));
    }
  }
  return [...folders].sort().map(([name, folder]) => {
    const file = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
    if (!file) {
      throw new Error(`The package ${name} has no licence file, so it cannot be bundled.`);
    }
    return { name, file: resolve(folder, file) };
  });
}

export function licenceText(licences: Licence[]): string {
  return licences
    .map(({ name, file }) => `==== ${name} ====\n\n${readFileSync(file, "utf8").trim()}\n`)
    .join("\n\n");
}
