// The page's two dialogs: the menu, and a file's errors. The game stands still behind either.
import type { Diagnostic } from "../engine/engine";
import type { Player } from "../player/player";
import { byId, element } from "../ui/dom";
import type { Settings } from "./settings";

export type Sheet = "help" | "settings" | "saves" | "about";

export class Menu {
  private readonly menu = byId("menu", HTMLDialogElement);
  private readonly errors = byId("errors", HTMLDialogElement);

  constructor(
    private readonly player: Player,
    private readonly settings: Settings,
  ) {
    for (const button of document.querySelectorAll<HTMLElement>("[data-opens]")) {
      button.addEventListener("click", () => this.show(button.dataset.opens as Sheet));
    }
    for (const dialog of [this.menu, this.errors]) {
      dialog.addEventListener("close", () => this.resume());
      dialog.addEventListener("click", ({ target }) => {
        // The dialog itself is the target only of a click on its backdrop.
        if (target === dialog || (target as Element).closest("[data-closes]")) {
          dialog.close();
        }
      });
    }
  }

  show(sheet: Sheet): void {
    if (sheet === "settings") {
      byId("settings", HTMLElement).replaceChildren(...this.settings.form());
    }
    for (const section of this.menu.querySelectorAll("section")) {
      section.hidden = section.id !== sheet;
    }
    for (const tab of this.menu.querySelectorAll<HTMLElement>("[data-opens]")) {
      tab.setAttribute("aria-pressed", String(tab.dataset.opens === sheet));
    }
    this.open(this.menu);
  }

  showErrors(file: string, errors: Diagnostic[]): void {
    byId("error-file", HTMLElement).textContent = file;
    byId("error-list", HTMLElement).replaceChildren(
      ...errors.map(({ line, column, message }) =>
        element("li", {}, element("b", {}, `Line ${line}, column ${column}`), message),
      ),
    );
    this.open(this.errors);
  }

  /** Closes any dialog, and gives the game the keyboard. */
  close(): void {
    this.menu.close();
    this.errors.close();
    this.resume();
  }

  private open(dialog: HTMLDialogElement): void {
    this.player.pauseGame();
    this.player.stop();
    if (!dialog.open) {
      dialog.showModal();
    }
  }

  private resume(): void {
    if (!this.menu.open && !this.errors.open) {
      this.player.start();
    }
  }
}
