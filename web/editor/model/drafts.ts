// Keeps every table that has been worked on in the browser's storage, as it changes.
import { signal } from "@preact/signals";
import { createStore, del, update, values } from "idb-keyval";
import type { TableFile } from "../../engine/engine";

export interface Draft {
  key: string;
  /** Differs after every write, which shows whether another tab has written since. */
  stamp: string;
  changedAt: number;
  title: string;
  text: string;
  /** The last text that had no mistake, if this one has one. */
  lastValid?: string;
  /** A new table's file has no name. */
  file: TableFile;
}

const unique = () => `${Date.now()}-${Math.random()}`;

export class Drafts {
  /** The last write failed, as it does if storage is full or forbidden. */
  readonly failed = signal(false);
  private readonly store = createStore("outlane-editor", "drafts");
  /** As it was opened or last stored. */
  private open: Draft | undefined;
  private writes = Promise.resolve();

  constructor() {
    window.addEventListener("beforeunload", (event) => this.failed.value && event.preventDefault());
  }

  /** The most recently changed first. */
  async list(): Promise<Draft[]> {
    await this.writes;
    try {
      return (await values<Draft>(this.store)).sort((a, b) => b.changedAt - a.changedAt);
    } catch {
      this.failed.value = true;
      return [];
    }
  }

  async forget({ key }: Draft): Promise<void> {
    await del(key, this.store);
  }

  /** A file that is only looked at is not stored, but a new table is. */
  begin(file: TableFile, text: string, draft?: Draft): void {
    const stored = file.name ? text : "";
    this.open = {
      ...(draft ?? { key: unique(), stamp: "", changedAt: 0, title: "", text: stored, file }),
    };
  }

  keep(text: string, title: string, validText: string | undefined): void {
    const draft = this.open;
    const lastValid = validText === text ? undefined : validText;
    const isKept = () =>
      draft?.text === text && draft.title === title && draft.lastValid === lastValid;
    if (!draft || isKept() || (draft.text === text && draft.changedAt === 0)) {
      return;
    }
    Object.assign(draft, { text, title, lastValid, changedAt: Date.now() });
    this.writes = this.writes.then(async () => {
      // While one write runs, any number of newer texts become one more.
      if (isKept()) {
        this.failed.value = await this.write(draft).then(
          () => false,
          () => true,
        );
      }
    });
  }

  /** If another tab has changed this draft, both versions are kept. */
  private async write(draft: Draft): Promise<void> {
    const stamp = unique();
    let taken = false;
    const replace = (stored: Draft | undefined) => {
      taken = stored !== undefined && stored.stamp !== draft.stamp;
      return stored && taken ? stored : { ...draft, stamp };
    };
    await update(draft.key, replace, this.store);
    if (taken) {
      draft.key = unique();
      return this.write(draft);
    }
    draft.stamp = stamp;
  }
}
