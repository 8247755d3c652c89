// Small things that the page remembers, each under a key of its own so that tabs do not undo each
// other. If storage is full or forbidden they last only for this visit, and saves.ts says so.
const PREFIX = "outlane.preference.";

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // See above.
  }
}
