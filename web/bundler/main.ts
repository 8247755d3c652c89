// Makes one page, from the index.html, main.ts and style.css in its folder.
// Usage: main.ts PAGE OUTPUT NAME=LICENCE_FILE...
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { bundle, ROOT } from "./bundle";
import { licenceText, packageLicences } from "./licences";

/** The browser then runs no script but the page's own, and fetches nothing from anywhere. */
function securityPolicy(script: string): string {
  const hash = createHash("sha256").update(script).digest("base64");
  const rules = [
    "default-src 'none'",
    `script-src 'sha256-${hash}' 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data: blob:",
    "font-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join("; ")}">`;
}

function escapeText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

/** Replaces each <!--NAME--> in one pass, so that no part is searched for the others' marks. */
function fill(template: string, parts: Record<string, string>): string {
  for (const name of Object.keys(parts)) {
    if (!template.includes(`<!--${name}-->`)) {
      throw new Error(`index.html has no <!--${name}-->`);
    }
  }
  return template.replace(/<!--(\w+)-->/g, (mark, name: string) => parts[name] ?? mark);
}

const [page, output, ...engineLicences] = process.argv.slice(2);
if (!page || !output) {
  throw new Error("Usage: main.ts PAGE OUTPUT NAME=LICENCE_FILE...");
}
const inputs = new Set<string>();
// esbuild escapes "</script", but "<!--" too changes where a browser thinks that a script ends.
const script = (await bundle(`web/${page}/main.ts`, inputs)).replaceAll("<!--", "\\x3C!--");
const style = await bundle(`web/${page}/style.css`, inputs);
const licences = engineLicences.map((pair) => {
  const [name = "", file = ""] = pair.split("=");
  return { name, file };
});
writeFileSync(
  output,
  fill(readFileSync(`${ROOT}/web/${page}/index.html`, "utf8"), {
    head: `${securityPolicy(script)}\n<style>${style}</style>`,
    licences: escapeText(licenceText([...licences, ...packageLicences(inputs)])),
    script: `<script>${script}</script>`,
  }),
);
