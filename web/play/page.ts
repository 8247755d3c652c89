// Joins the player to the page's buttons, its menu and the browser's storage.
import type { TableFile } from "../engine/engine";
import { type SaveKind, Session } from "../engine/session";
import { Player } from "../player/player";
import { byId, onClick } from "../ui/dom";
import { acceptDrops, chooseFiles, readFile } from "../ui/files";
import { notify } from "../ui/notices";
import { Menu } from "./menu";
import { recall, remember } from "./preferences";
import { SaveFile } from "./saves";
import { Settings } from "./settings";

/** Save RAM holds the same bytes as the score file. */
function saveKindOf(name: string): SaveKind | undefined {
  return /\.(scores|srm)$/i.test(name)
    ? "scores"
    : /\.progress$/i.test(name)
      ? "progress"
      : undefined;
}

export class Page {
  private readonly canvas = byId("game", HTMLCanvasElement);
  private readonly player: Player;
  private readonly saves: Record<SaveKind, SaveFile>;
  private readonly settings: Settings;
  private readonly menu: Menu;

  constructor(private readonly session: Session) {
    this.player = new Player(session, this.canvas, {
      onNotice: notify,
      onSetting: ({ key, value }) => remember(key, value),
      onPicture: () => this.afterPicture(),
    });
    this.saves = {
      scores: new SaveFile(session, "scores"),
      progress: new SaveFile(session, "progress"),
    };
    this.settings = new Settings(this.player);
    this.menu = new Menu(this.player, this.settings);
    this.connectFiles();
    this.connectSound();
    this.connectFullScreen();
    this.connectDevices();
  }

  /** Opens on the table if there is one, and shows a newcomer how to play. */
  begin(table: TableFile | undefined): void {
    const opened = !table || this.openTable(table);
    this.choosePrompts();
    this.player.refit();
    if (opened && recall("welcomed")) {
      this.menu.close();
    } else if (opened) {
      remember("welcomed", "yes");
      this.menu.show("help");
    }
  }

  private choosePrompts(): void {
    if (matchMedia("(pointer: coarse)").matches) {
      this.player.promptForTouch();
    }
  }

  private afterPicture(): void {
    this.session.settle();
    this.saves.scores.storeIfChanged();
    this.saves.progress.storeIfChanged();
    document.body.classList.toggle("playing", this.session.status().phase === "playing");
  }

  /** Tries the file in a spare session first, so that a broken one does not end the game. */
  private openTable(table: TableFile): boolean {
    const trial = new Session(this.session.engine);
    const errors = trial.open(table).filter((diagnostic) => diagnostic.error);
    trial.destroy();
    if (errors.length > 0) {
      this.menu.showErrors(table.name, errors);
      return false;
    }
    this.session.open(table);
    document.title = `${table.name.replace(/\.(pinball|json)$/i, "")} · Outlane`;
    return true;
  }

  private async takeFile(file: File, onlySaves: boolean): Promise<void> {
    const bytes = await readFile(file).catch(() => undefined);
    const kind = saveKindOf(file.name);
    if (!bytes) {
      notify(`${file.name} cannot be read.`);
    } else if (kind) {
      this.saves[kind].import(file.name, bytes);
    } else if (onlySaves) {
      notify(`${file.name} is not a .scores, .srm or .progress file.`);
    } else if (this.openTable({ name: file.name, bytes })) {
      this.choosePrompts();
      this.menu.close();
    }
  }

  private connectFiles(): void {
    const take = (onlySaves: boolean) => (files: File[]) => {
      for (const file of files) {
        void this.takeFile(file, onlySaves);
      }
    };
    acceptDrops(take(false));
    onClick("open", () => chooseFiles(false, take(false)));
    onClick("import", () => chooseFiles(true, take(true)));
    onClick("export-scores", () => this.saves.scores.export());
    onClick("export-progress", () => this.saves.progress.export());
    // A phone may end a hidden page with no warning. Counts and records change with no new revision.
    const storeAll = () => {
      this.session.settle();
      this.saves.scores.store();
      this.saves.progress.store();
    };
    document.addEventListener("visibilitychange", storeAll);
    window.addEventListener("pagehide", storeAll);
  }

  private connectSound(): void {
    const { speaker } = this.player;
    const setMuted = (muted: boolean) => {
      speaker.muted = muted;
      byId("sound", HTMLElement).setAttribute("aria-pressed", String(!muted));
    };
    setMuted(recall("sound") === "off");
    onClick("sound", () => {
      setMuted(!speaker.muted);
      remember("sound", speaker.muted ? "off" : "on");
    });
    window.addEventListener("click", () => speaker.wake());
  }

  private connectFullScreen(): void {
    byId("full-screen", HTMLElement).hidden = !document.fullscreenEnabled;
    onClick("full-screen", () => {
      void (document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen({ navigationUI: "hide" }));
    });
  }

  private connectDevices(): void {
    // A click on the bar must not take the keys from the game.
    byId("bar", HTMLElement).addEventListener("mousedown", (event) => event.preventDefault());
    // A pad appears when one of its buttons is first pressed, and cannot work a dialog.
    window.addEventListener("gamepadconnected", () => {
      this.player.speaker.wake();
      this.menu.close();
    });
    let asked = false;
    window.addEventListener("pointerup", async () => {
      if (!asked && this.session.option("sensor").value === "enabled") {
        asked = true;
        if (!(await this.player.motion.ask())) {
          notify("The browser has refused the motion sensor. Swipe to nudge.");
        }
      }
    });
  }
}
