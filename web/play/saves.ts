// Keeps the core's own two files in the browser, by the rules that the core follows on a disk: it
// merges before it writes, and never overwrites what it could not read.
import { type Bytes, fromBase64, toBase64 } from "../engine/bytes";
import type { ReadResult, SaveKind, Session } from "../engine/session";
import { download } from "../ui/files";
import { notify } from "../ui/notices";

const WARNING_INTERVAL_MS = 120_000;
const FAULTS: Record<Exclude<ReadResult, "read">, string> = {
  blank: "is empty",
  damaged: "is damaged. Whatever is still sound in it has been kept",
  newer: "is from a newer Outlane, and is left as it is",
  crowded: "holds more than there is room for, and is left as it is",
};

export class SaveFile {
  /** The file's name, and its key in localStorage. */
  readonly name: string;
  private revision: number;
  private readOnly = false;
  private nextWarning = 0;

  constructor(
    private readonly session: Session,
    private readonly kind: SaveKind,
  ) {
    this.name = `outlane.${kind}`;
    this.attempt(() => this.merge());
    this.revision = session.saveRevision(kind);
  }

  storeIfChanged(): void {
    if (this.session.saveRevision(this.kind) !== this.revision) {
      this.store();
    }
  }

  store(): void {
    this.attempt(() => {
      this.merge(); // another tab may have written since
      const file = this.session.writeSave(this.kind);
      if (!this.readOnly && file.length > 0) {
        localStorage.setItem(this.name, toBase64(file));
      }
    });
    this.revision = this.session.saveRevision(this.kind);
  }

  export(): void {
    this.store();
    const file = this.session.writeSave(this.kind);
    if (file.length > 0) {
      download(this.name, file);
    } else {
      notify("There is no progress yet. Play a game first.");
    }
  }

  import(name: string, file: Bytes): void {
    const result = this.session.readSave(this.kind, file);
    notify(
      result === "read" ? `Merged ${name} with your ${this.kind}.` : `${name} ${FAULTS[result]}.`,
    );
    this.store();
  }

  private merge(): void {
    const text = this.readOnly ? null : localStorage.getItem(this.name);
    if (text === null) {
      return;
    }
    const result = this.read(text);
    if (result === "damaged") {
      localStorage.setItem(`${this.name}.damaged`, text);
    }
    this.readOnly = result === "newer" || result === "crowded";
    if (result !== "read" && result !== "blank") {
      notify(`This browser's ${this.name} ${FAULTS[result]}.`);
    }
  }

  private read(text: string): ReadResult {
    let file: Bytes;
    try {
      file = fromBase64(text);
    } catch {
      return "damaged";
    }
    return this.session.readSave(this.kind, file);
  }

  /** Storage throws when it is full or forbidden. The player is told, and the game goes on. */
  private attempt(useStorage: () => void): void {
    try {
      useStorage();
    } catch (error) {
      if (!(error instanceof DOMException)) {
        throw error;
      }
      if (Date.now() >= this.nextWarning) {
        this.nextWarning = Date.now() + WARNING_INTERVAL_MS;
        notify(
          `This browser cannot keep your ${this.kind}. Export under Options before you leave.`,
        );
      }
    }
  }
}
