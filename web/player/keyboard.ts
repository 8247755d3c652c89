// The core's pinball keys, which its prompts name, and those that players of web games try first.
import { Button } from "../engine/input";

/** By KeyboardEvent.code: the button, and the one that takes its place during play. */
const KEYS = new Map<string, readonly [number, number?]>([
  ["ShiftLeft", [Button.l]],
  ["ShiftRight", [Button.r]],
  ["Enter", [Button.b]],
  ["NumpadEnter", [Button.b]],
  ["Backspace", [Button.a]],
  ["KeyZ", [Button.left]],
  ["Slash", [Button.right]],
  ["Space", [Button.up]],
  ["Digit1", [Button.start]],
  ["Numpad1", [Button.start]],
  ["KeyP", [Button.select]],
  ["Escape", [Button.select]],
  ["KeyC", [Button.x]],
  ["KeyR", [Button.y]],
  ["ArrowLeft", [Button.left, Button.l]],
  ["ArrowRight", [Button.right, Button.r]],
  ["ArrowDown", [Button.down, Button.b]],
  ["ArrowUp", [Button.up]],
  ["KeyX", [Button.right]],
]);

export class Keyboard {
  /** Each key keeps the meaning that it had when it went down. */
  private readonly held = new Map<string, number>();
  /** Buttons that went down since the last read, so that no tap is too short. */
  private tapped = 0;

  /** Reads keys only while `target` has the focus. */
  constructor(
    target: HTMLElement,
    signal: AbortSignal,
    private readonly inPlay: () => boolean,
  ) {
    target.addEventListener("keydown", (event) => this.press(event), { signal });
    target.addEventListener("keyup", (event) => this.release(event), { signal });
    target.addEventListener("blur", () => this.clear(), { signal });
  }

  read(): number {
    let buttons = this.tapped;
    for (const button of this.held.values()) {
      buttons |= button;
    }
    this.tapped = 0;
    return buttons;
  }

  clear(): void {
    this.held.clear();
    this.tapped = 0;
  }

  private press(event: KeyboardEvent): void {
    const meanings = KEYS.get(event.code);
    if (!meanings || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    event.preventDefault();
    if (!event.repeat) {
      const [usual, duringPlay = usual] = meanings;
      const button = this.inPlay() ? duringPlay : usual;
      this.held.set(event.code, button);
      this.tapped |= button;
    }
  }

  private release(event: KeyboardEvent): void {
    this.held.delete(event.code);
    // While both Shifts are down, Windows reports only the second one to be let go.
    if (event.key === "Shift" && !event.shiftKey) {
      this.held.delete("ShiftLeft");
      this.held.delete("ShiftRight");
    }
  }
}
