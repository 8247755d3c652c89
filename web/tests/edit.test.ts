// The editor's wrapper and workers. tests/unit/test_edit_*.c test the operations themselves.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bundle } from "../bundler/bundle";
import { applyEdits, type EditExports, TableText } from "../engine/edit";
import { Format } from "../engine/edit-format";
import type { Change, Part } from "../engine/edit-types";
import { happenings, startGame, variables } from "../engine/edit-watch";
import { Engine } from "../engine/engine";
import { Session } from "../engine/session";
import { newPage, pageUrl, ROOT, scratchFile } from "./browser";

const STARTER = readFileSync(`${ROOT}/tools/starter.pinball`, "utf8");
const started = WebAssembly.compile(readFileSync(`${ROOT}/build/web/editor.wasm`)).then((module) =>
  Engine.start<EditExports>(module),
);

async function open(text: string): Promise<TableText> {
  return new TableText(await started, text);
}

function after(table: TableText, change: Change): Promise<TableText> {
  assert.equal(change.refusal, undefined);
  return open(applyEdits(table.text, change.edits));
}

function called(table: TableText, name: string): Part {
  return table.parts.find((part) => part.name === name) ?? assert.fail(`no part is called ${name}`);
}

test("pictures and sounds are embedded, or refused in words", async () => {
  const media = (name: string) => readFileSync(`${ROOT}/tests/media/${name}`);
  const table = await open(STARTER.replace("Change anything", "Changé 日本 🎱"));
  const floor = table.embed("My Floor.jpg", media("progressive.jpg"));
  assert.deepEqual([floor.embedded?.as, floor.embedded?.name], ["floor", "my_floor"]);
  const painted = await after(table, floor);
  const music = painted.embed("tones.ogg", media("tones.ogg"), { as: "music", name: "theme" });
  const both = await after(painted, music);
  assert.deepEqual(both.problems, []);
  assert.equal(both.get(["rules", "music"]), "theme");
  assert.match(
    both.embed("cut.ogg", media("tones.ogg").subarray(0, 5000)).refusal ?? "",
    /cut short/,
  );
});

test("offsets hold after characters of any size, and with either line ending", async () => {
  const accented = STARTER.replace("Change anything", "Changé 日本 🎱");
  for (const text of [accented, `\ufeff${accented.replaceAll("\n", "\r\n")}`]) {
    const table = await open(text);
    const { entry, index } = called(table, "spinner");
    assert.match(text.slice(entry.from, entry.to), /^\{"type": "spinner".*44\}$/);
    assert.deepEqual(table.partsAt(entry.from + 3), [index]);
    const spot = table.spotAt(text.indexOf('"width"', entry.from));
    assert.deepEqual([spot?.path, spot?.inKey], [[...entry.path, "width"], true]);
    assert.deepEqual(table.locate([...entry.path, "width"]), { from: spot?.from, to: spot?.to });
    const moved = await after(table, table.move([index], [1.5, -2]));
    assert.equal(moved.text, text.replace("[32, 320]", "[33.5, 318]"));
  }
});

test("a preview has the shapes that the change gives, and keeps the other parts", async () => {
  const table = await open(STARTER);
  const ramp = called(table, "right_ramp");
  assert.equal(ramp.entry.mirrored, true);
  const handle = table.handles(ramp.index).find(({ kind }) => kind === "point");
  assert.deepEqual(handle?.at, [327.5, 410]);
  assert.equal(table.pick([327, 405], 2)[0], ramp.index);
  const change = table.drag(ramp.index, handle.id, [320, 420]);
  const preview = table.preview(change);
  const changed = preview.filter((part) => part !== table.parts[part.index]);
  assert.deepEqual(
    changed.map(({ name }) => name),
    ["left_ramp", "right_ramp", "left_ramp_arrow", "right_ramp_arrow"],
  );
  const { parts } = await after(table, change);
  assert.deepEqual(
    preview.map(({ outlines }) => outlines),
    parts.map(({ outlines }) => outlines),
  );
});

test("a sequence adds a part and its rule as one change, or is refused whole", async () => {
  const table = await open(STARTER);
  const rule = { on: "bell", do: "score 5k" };
  const change = table.sequence(
    (text) => text.add("target", [300, 300]),
    (text) => text.rename(called(text, "target_1").index, "bell"),
    (text) => text.insert(["rules", "always"], rule, 0),
    (text) => text.set(["author"], 'An "author"'),
  );
  const result = await after(table, change);
  assert.equal(result.valid, true);
  assert.deepEqual(result.partsAt(change.added[0] ?? 0), [called(result, "bell").index]);
  assert.deepEqual(result.get(["rules", "always", 0]), rule);
  assert.equal(result.get(["author"]), 'An "author"');
  const refused = table.sequence(
    (text) => text.add("post", [300, 300]),
    (text) => text.rename(called(text, "left_flipper").index, "bat"),
  );
  assert.deepEqual(refused.edits, []);
  assert.match(refused.refusal ?? "", /lower playfield/);
});

test("each operation on a selection reaches its own in the engine", async () => {
  const table = await open(STARTER);
  const { index, entry } = called(table, "spinner");
  const written = async (change: Change, ...path: (string | number)[]) =>
    (await after(table, change)).get([...entry.path, ...path]);
  assert.deepEqual(await written(table.turn([index], 90, [32, 300]), "at"), [12, 300]);
  assert.deepEqual(await written(table.flip([index], 100), "at"), [168, 320]);
  assert.equal(await written(table.mirror([index]), "mirror"), true);
  assert.equal(await written(table.remove([index]), "type"), "sensor");
  assert.equal(await written(table.set([...entry.path, "width"], undefined), "width"), undefined);
  const copied = await after(table, table.copy([index], [5, 6]));
  assert.deepEqual(copied.get([...called(copied, "spinner_2").entry.path, "at"]), [37, 326]);
  assert.deepEqual(table.pickBox([60, 330, 9, 310]), [index]);

  const ramp = called(table, "left_ramp").index;
  const longer = await after(table, table.addPoint(ramp, [132, 360]));
  const point = longer.handles(ramp).find(({ at }) => at[0] === 132 && at[1] === 360);
  assert.equal((await after(longer, longer.removePoint(ramp, point?.id ?? -1))).text, STARTER);
});

test("a mistake has a span, and a text that does not parse has no parts", async () => {
  const text = STARTER.replace('"on": "lanes"', '"on": "lames"');
  const table = await open(text);
  const [problem] = table.problems;
  assert.equal(text.slice(problem?.from, problem?.to), "lames");
  assert.equal(table.valid, false);
  assert.ok(table.names().some(({ name, space }) => name === "lanes" && space === "set"));
  const broken = await open(STARTER.slice(0, 2000));
  assert.deepEqual([broken.parts, broken.facts, broken.names()], [[], undefined, []]);
  assert.match(broken.add("post", [1, 1]).refusal ?? "", /mistake/);
  broken.close();
  assert.throws(() => broken.pick([0, 0], 1), /closed/);
});

test("the format gives the fields of every kind of part, and of assemblies", async () => {
  const format = new Format(await started);
  const keysOf = (type: string) =>
    format
      .at(["elements", 0], (path) => (path.at(-1) === "type" ? type : undefined))
      .fields.map(({ key }) => key);
  assert.ok(keysOf("ramp").includes("heights") && !keysOf("post").includes("heights"));
  assert.equal(format.at(["elements", 0, "art"], () => "plastic").field?.record, "art_item");
  assert.ok(keysOf("lower_playfield").includes("spacing"));
  for (const { type } of format.kinds) {
    assert.ok(keysOf(type).includes("at") || keysOf(type).includes("path"), type);
  }
});

test("every part of every shipped table has a field for each of its keys, in groups too", async () => {
  const format = new Format(await started);
  const used =
    '{"groups": {"g": [{"type": "post", "at": [0, 0]}]}, "format": 2, "elements": [{"type": "use", "group": "g"}]}';
  for (const text of [
    used,
    ...(await started).builtInTables().map(({ bytes }) => format.decode(bytes)),
  ]) {
    const table = await open(text);
    assert.ok(table.parts.length > 0);
    for (const { entry } of table.parts) {
      const known = [
        "type",
        "comment",
        ...format.at(entry.path, (path) => table.get(path)).fields.map(({ key }) => key),
      ];
      assert.deepEqual(
        Object.keys(table.get(entry.path) ?? {}).filter((key) => !known.includes(key)),
        [],
        entry.path.join(),
      );
    }
    table.close();
  }
});

test("a removal takes with it whatever named the part, and a change can be checked", async () => {
  const table = await open(STARTER);
  const removal = table.remove([called(table, "scoop").index]);
  assert.match(table.checked(removal).refusal ?? "", /scoop/);
  const mended = table.mended(removal);
  assert.ok(mended.mends >= 2);
  assert.equal((await after(table, mended)).valid, true);
  assert.equal(table.mended(table.remove([called(table, "spinner").index])).mends, 0);
});

test("a game shows its variables and the rules that fire", async () => {
  const rule = '{"on": "plunger.serve", "do": "scoop_lit = 7"},';
  const text = STARTER.replace('"always": [', `"always": [${rule}`);
  const session = new Session(await started);
  session.open({ name: "starter.pinball", bytes: new TextEncoder().encode(text) });
  assert.equal(startGame(session), true);
  const lines = Array.from({ length: 120 }, () => {
    session.step();
    return happenings(session).map(({ line }) => line);
  });
  assert.ok(lines.flat().includes(text.slice(0, text.indexOf(rule)).split("\n").length));
  assert.equal(variables(session).find(({ name }) => name === "scoop_lit")?.value, 7);
});

test("workers give pictures and analysis, and skip requests that newer ones replace", async (t) => {
  const page = await newPage(t);
  await page.goto(pageUrl(scratchFile("blank.html", "<title>Workers</title>")));
  await page.addScriptTag({ content: await bundle("web/tests/edit-harness.ts", new Set()) });
  const trap = '{"type": "wall", "path": "M290 200 L330 260 L370 200"},';
  const text = STARTER.replace('{"type": "cabinet"},', `$& ${trap}`);
  const seen = await page.evaluate(async (text) => {
    const analyst = await window.analyst;
    const pictures = [1, 2, 3].map((scale) =>
      analyst.picture(text, { region: [0, 0, 200, 300], only: [100, 100, 150, 200], scale }),
    );
    return {
      sizes: (await Promise.all(pictures)).map((picture) => picture?.rgba.length ?? "skipped"),
      shots: (await analyst.shots(text))?.lines.map(({ shot }) => shot),
      flight: (await analyst.throwBall(text, { at: [330, 215], velocity: [0, 50] }))?.end,
      hazards: (await analyst.hazards(text))?.map(({ kind, replay }) => `${kind} ${replay.end}`),
      broken: await analyst.shots("{"),
    };
  }, text);
  assert.deepEqual(seen.sizes, [4 * 50 * 100, "skipped", 4 * 150 * 300]);
  assert.ok(seen.shots?.includes("left_ramp"));
  assert.equal(seen.flight, "stopped");
  assert.ok(seen.hazards?.includes("trap stopped"));
  assert.equal(seen.broken, undefined);
});
