// Works editor.html as a person would. It reads the page's state only to aim, to wait and to check.
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { ROOT } from "../bundler/bundle";
import type { Json, JsonPath, Point } from "../engine/edit-types";
import { drop } from "./chromium";

export const DESK = { viewport: { width: 1280, height: 720 } };
const POLLING = { polling: 30, timeout: 90_000 };

export class Editor {
  private constructor(readonly page: Page) {}

  static async visit(page: Page): Promise<Editor> {
    page.setDefaultTimeout(POLLING.timeout);
    await page.goto(pathToFileURL(`${ROOT}/dist/web/editor.html`).href);
    const editor = new Editor(page);
    await editor.until(() => window.editor);
    return editor;
  }

  async until<Argument>(
    holds: (argument: Argument) => unknown,
    argument?: Argument,
  ): Promise<void> {
    await this.page.waitForFunction(holds as (argument: unknown) => unknown, argument, POLLING);
  }

  async open(name: string, contents: string | Uint8Array): Promise<void> {
    const before = await this.page.evaluateHandle(() => window.editor.file.value);
    await drop(this.page, name, contents);
    await this.until(
      (old: unknown) => window.editor.file.value !== old && window.editor.viewport.size.value[0],
      before,
    );
  }

  /** Waits for the picture of the present text. */
  drawn(): Promise<void> {
    return this.until(() => window.editor.pictures.drawn.value === window.editor.source.text.value);
  }

  /** Waits for its analysis too. */
  async settled(): Promise<void> {
    await this.drawn();
    await this.until(
      () => !window.editor.analysis.searching.value && window.editor.analysis.shots.value,
    );
  }

  /** Clicks the button with that label or heading, in the dialog if one is open. */
  async press(label: string, within = "dialog[open], body:not(:has(dialog[open]))"): Promise<void> {
    const words = `:text-is("${label}")`;
    const button = `button:is([aria-label="${label}"], ${words}, :has(${words}))`;
    await this.page.locator(within).locator(button).first().click();
  }

  onScreen(point: Point): Promise<Point> {
    return this.page.evaluate((point): Point => {
      const { viewport } = window.editor;
      const box = viewport.element?.getBoundingClientRect() as DOMRect;
      const [x, y] = viewport.toScreen(point);
      return [box.left + x, box.top + y];
    }, point);
  }

  /** A point at which a click picks that part. */
  placeOn(name: string): Promise<Point> {
    return this.page.evaluate((name) => {
      const table = window.editor.source.current;
      const [left = 0, top = 0, right = 0, bottom = 0] =
        table.parts.find((part) => part.name === name)?.bounds ?? [];
      const shares = [0.5, 0.35, 0.65, 0.2, 0.8];
      const places = shares.flatMap((y) =>
        shares.map((x): Point => [left + x * (right - left), top + y * (bottom - top)]),
      );
      return places.find(
        (place) => table.parts[table.pick(place, 8)[0] ?? -1]?.name === name,
      ) as Point;
    }, name);
  }

  async click(point: Point, clickCount = 1): Promise<void> {
    await this.page.mouse.click(...(await this.onScreen(point)), { clickCount });
  }

  /** Leaves the button down. */
  async pull(from: Point, to: Point): Promise<void> {
    await this.page.mouse.move(...(await this.onScreen(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.onScreen(to)), { steps: 2 });
  }

  async drag(from: Point, to: Point): Promise<void> {
    await this.pull(from, to);
    await this.page.mouse.up();
  }

  /** Drags a kind of part from the palette. */
  async place(kind: string, at: Point): Promise<void> {
    await this.page.locator(`.palette button:text-is("${kind}")`).hover();
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.onScreen(at)), { steps: 2 });
    await this.page.mouse.up();
  }

  /** Types in a form's field. */
  async fill(label: string, text: string): Promise<void> {
    const field = this.page.locator(`:is(input, textarea)[aria-label="${label}"]`).first();
    await field.fill(text);
    await field.blur();
  }

  text(): Promise<string> {
    return this.page.evaluate(() => window.editor.source.view.state.doc.toString());
  }

  async value(...path: JsonPath): Promise<Json | undefined> {
    const json = await this.page.evaluate(
      (path) => JSON.stringify(window.editor.source.current.get(path)),
      path,
    );
    return json === undefined ? json : JSON.parse(json);
  }

  /** A key of a part's entry. */
  async property(name: string, key: string): Promise<Json | undefined> {
    const path = await this.page.evaluate(
      (name) => window.editor.source.current.parts.find((part) => part.name === name)?.entry.path,
      name,
    );
    return path && this.value(...path, key);
  }

  selected(): Promise<string[]> {
    return this.page.evaluate(() =>
      window.editor.source.selected.value.map(({ name, type }) => name || type),
    );
  }

  problems(): Promise<string[]> {
    return this.page.evaluate(() =>
      window.editor.source.current.problems.map(({ message }) => message),
    );
  }

  /** The red, green and blue that the lower canvas shows there, once it is up to date. */
  async colourAt(point: Point): Promise<number[]> {
    await this.drawn();
    return this.page.evaluate(async (point) => {
      await new Promise(requestAnimationFrame);
      const [x, y] = window.editor.viewport.toScreen(point);
      const copy = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
      copy.drawImage(
        document.getElementById("picture") as HTMLCanvasElement,
        -Math.round(x),
        -Math.round(y),
      );
      return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    }, point);
  }
}
