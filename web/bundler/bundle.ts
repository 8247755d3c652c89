// Bundles a script or a style sheet with all that it imports. imports.d.ts declares the two
// kinds of import that are added here.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "esbuild";

export const ROOT = resolve(fileURLToPath(import.meta.url), "../../..");

const packedFiles: Plugin = {
  name: "packed",
  setup(builder) {
    builder.onResolve({ filter: /^packed:/ }, ({ path }) => ({
      path: path.slice("packed:".length),
      namespace: "packed",
    }));
    builder.onLoad({ filter: /./, namespace: "packed" }, async ({ path }) => ({
      contents: gzipSync(await readFile(resolve(ROOT, path)), { level: 9 }),
      loader: "base64",
    }));
  },
};

function scripts(inputs: Set<string>): Plugin {
  return {
    name: "script",
    setup(builder) {
      builder.onResolve({ filter: /^script:/ }, ({ path, resolveDir }) => ({
        path: resolve(resolveDir, path.slice("script:".length)).slice(ROOT.length + 1),
        namespace: "script",
      }));
      builder.onLoad({ filter: /./, namespace: "script" }, async ({ path }) => ({
        contents: await bundle(path, inputs),
        loader: "text",
      }));
    },
  };
}

/** Adds the path of every file that went into the bundle to `inputs`. */
export async function bundle(entry: string, inputs: Set<string>): Promise<string> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: ["es2022", "chrome103", "firefox113", "safari16.4"],
    loader: { ".otf": "dataurl", ".svg": "dataurl" },
    legalComments: "none",
    plugins: [packedFiles, scripts(inputs)],
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) {
    inputs.add(input);
  }
  return outputFiles.map((file) => file.text).join("");
}
