// A game of the table that is being edited, with its variables and the rules that fire.
import { signal } from "@preact/signals";
import type { Span, Variable } from "../../engine/edit-types";
import { happenings, startGame, variables } from "../../engine/edit-watch";
import type { Engine } from "../../engine/engine";
import { Session } from "../../engine/session";
import { Player } from "../../player/player";
import type { Size } from "../../player/screen";
import { notify } from "../../ui/notices";

const MOST_FIRINGS = 30;
const LONGEST_RULE = 160;
/** The lists are read again after this many pictures. */
const PICTURES_PER_READING = 6;

export interface Firing extends Span {
  id: number;
  line: number;
  /** The line of the text. */
  rule: string;
  times: number;
}

export class Trial {
  readonly session: Session;
  /** Those that changed most recently come first. */
  readonly variables = signal<Variable[]>([]);
  /** The latest first. */
  readonly firings = signal<Firing[]>([]);
  private readonly player: Player;
  private readonly lines: string[];
  private pictures = 0;

  /** Without a size, the picture fits the canvas. */
  constructor(engine: Engine, text: string, canvas: HTMLCanvasElement, size: Size | undefined) {
    this.lines = text.split("\n");
    this.session = new Session(engine);
    this.player = new Player(this.session, canvas, {
      onNotice: notify,
      onStep: () => this.listen(),
      onPicture: () => this.pictures++ % PICTURES_PER_READING === 0 && this.readVariables(),
    });
    this.player.screen.fixedSize = size;
    this.player.screen.fit();
    this.session.open({ name: "table.pinball", bytes: new TextEncoder().encode(text) });

    this.player.speaker.wake();
    this.restart();
  }

  restart(): void {
    startGame(this.session, Date.now() >>> 0);
    if (matchMedia("(pointer: coarse)").matches) {
      this.player.promptForTouch();
    }
    this.firings.value = [];
    this.player.start();
  }

  end(): void {
    this.player.destroy();
    this.session.destroy();
  }

  private listen(): void {
    for (const { line } of happenings(this.session)) {
      if (line) {
        const [last, ...earlier] = this.firings.value;
        this.firings.value =
          last?.line === line
            ? [{ ...last, times: last.times + 1 }, ...earlier]
            : [this.firing(line, (last?.id ?? 0) + 1), ...this.firings.value].slice(
                0,
                MOST_FIRINGS,
              );
      }
    }
  }

  private firing(line: number, id: number): Firing {
    const from = this.lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    const text = this.lines[line - 1] ?? "";
    const rule = text
      .trim()
      .slice(0, LONGEST_RULE)
      .replace(/^\{("comment": )?|"|\}?,?$/g, "");
    return { id, line, from, to: from + text.length, rule, times: 1 };
  }

  private readVariables(): void {
    const old = this.variables.value;
    // The table's own follow the built-in ones, and matter more.
    const now = variables(this.session).reverse();
    const changed = now.filter(
      ({ name, value }) => old.find((each) => each.name === name)?.value !== value,
    );
    if (changed.length > 0) {
      this.variables.value = [
        ...changed,
        ...old.filter(({ name }) => !changed.some((each) => each.name === name)),
      ];
    }
  }
}
