// What the editor shows of a game while it is played. The session's engine must be the editor's.
import type { EditExports } from "./edit-exports";
import type { Happening, Variable } from "./edit-types";
import type { Engine } from "./engine";
import type { Session } from "./session";

function exportsOf(session: Session): EditExports {
  return (session.engine as Engine<EditExports>).exports;
}

/** Goes straight into a game of the open table. */
export function startGame(session: Session, seed = 1): boolean {
  return exportsOf(session).watch_start(session.pointer, seed) !== 0;
}

export function variables(session: Session): Variable[] {
  return session.engine.reply(exportsOf(session).watch_variables(session.pointer));
}

/** The switches, shots, rules and points of the last step. */
export function happenings(session: Session): Happening[] {
  return session.engine.reply(exportsOf(session).watch_happenings(session.pointer));
}
