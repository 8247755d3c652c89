// All that the page's components share.
import { computed, effect, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { EditExports } from "../../engine/edit";
import { Analyst } from "../../engine/edit-analyst";
import { Format } from "../../engine/edit-format";
import type { TablePicture } from "../../engine/edit-types";
import type { Engine, TableFile } from "../../engine/engine";
import { notify } from "../../ui/notices";
import { Pictures } from "../canvas/pictures";
import { Scene } from "../canvas/scene";
import { Viewport } from "../canvas/viewport";
import { Analysis } from "./analysis";
import { type Draft, Drafts } from "./drafts";
import { Source } from "./source";
import { drawSamples } from "./templates";

export type Tab = "add" | "part" | "rules" | "table" | "checks" | "text";

export type Shown =
  | { kind: "welcome" | "save" | "help" }
  | { kind: "play"; text: string; onHandheld: boolean }
  | { kind: "drawing" | "media"; file: TableFile };

const NARROW = matchMedia("(max-width: 859px)");
const ROOM_FOR_TEXT = 1240;

export class Workspace {
  readonly format: Format;
  readonly analyst: Analyst;
  readonly source: Source;
  readonly viewport: Viewport;
  readonly pictures: Pictures;
  readonly analysis: Analysis;
  readonly scene: Scene;
  readonly drafts = new Drafts();
  /** What the table was opened from. */
  readonly file = signal<TableFile | undefined>(undefined);
  readonly narrow = signal(NARROW.matches);
  readonly tab = signal<Tab | undefined>(NARROW.matches ? "add" : "part");
  readonly showText = signal(innerWidth >= ROOM_FOR_TEXT);
  readonly dialog = signal<Shown | undefined>(undefined);
  /** About the setting under the pointer. */
  readonly help = signal<string | undefined>(undefined);
  /** The recipe that is being filled in, with any sound to start from. */
  readonly recipe = signal<{ id: string; sound?: string } | undefined>(undefined);
  /** A picture of each kind of part. */
  readonly samples = signal(new Map<string, TablePicture | undefined>());
  /** Whether that kind of part, such as a sensor, has no picture. */
  readonly isUnseen = (type: string) =>
    this.samples.value.has(type) && !this.samples.value.get(type);

  constructor(
    readonly engine: Engine<EditExports>,
    module: WebAssembly.Module,
  ) {
    this.format = new Format(engine);
    this.analyst = new Analyst(module);
    this.source = new Source(engine, this.format);
    this.viewport = new Viewport(this.source.facts);
    this.pictures = new Pictures(this.analyst, this.source, this.viewport);
    this.analysis = new Analysis(this.analyst, this.source, this.pictures.drawn);
    this.scene = new Scene(this.source, this.viewport, this.pictures.drawn);
    NARROW.addEventListener("change", () => {
      this.narrow.value = NARROW.matches;
      this.tab.value = "part";
    });
    effect(() =>
      this.drafts.keep(
        this.source.text.value,
        this.source.facts.value.name,
        this.source.lastValid.value,
      ),
    );
    effect(() => {
      document.title = [this.source.facts.value.name, "Outlane Editor"].filter(Boolean).join(" · ");
    });
    computed(() => `${this.tab.value} ${this.scene.lead.value?.index}`).subscribe(() => {
      this.help.value = undefined;
    });
    void drawSamples(this).then((samples) => {
      this.samples.value = samples;
    });
  }

  /** Goes on with the table that was last changed, or welcomes a newcomer. */
  async resume(): Promise<void> {
    const [latest] = await this.drafts.list();
    if (latest) {
      this.open(latest.file, latest);
    } else {
      this.show({ kind: "welcome" });
    }
  }

  /** The table that was open stays among the drafts. */
  open(file: TableFile, draft?: Draft): void {
    const text = draft?.text ?? this.format.decode(file.bytes);
    this.drafts.begin(file, text, draft);
    this.pictures.clear();
    this.analysis.clear();
    this.source.open(text, draft?.lastValid);
    this.viewport.fit();
    this.scene.take({ kind: "select" });
    this.recipe.value = undefined;
    this.file.value = file;
    this.show(undefined);
  }

  show(dialog: Shown | undefined): void {
    this.dialog.value = dialog;
  }

  play(onHandheld = false): void {
    const { valid } = this.source.current;
    const text = this.source.lastValid.value;
    if (text === undefined) {
      notify("Correct the mistake in the text first.");
      return;
    }
    this.show({ kind: "play", text, onHandheld });
    if (!valid) {
      setTimeout(() => notify("The text has a mistake, so this is the last table that worked."));
    }
  }

  /** Shows a place in the text, opening that if it is hidden. */
  showInText(span: { from: number; to: number }): void {
    if (this.narrow.value) {
      this.tab.value = "text";
    } else {
      this.showText.value = true;
    }
    requestAnimationFrame(() => {
      this.source.reveal(span);
      this.source.view.focus();
    });
  }
}

export const WorkspaceContext = createContext<Workspace | undefined>(undefined);

export function useWorkspace(): Workspace {
  return useContext(WorkspaceContext) as Workspace;
}
