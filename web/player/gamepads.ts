// Reads the browser's gamepads as RetroPads, and drives their motors.
import { Button, type Pad } from "../engine/input";
import type { Rumble } from "../engine/session";

/** In the order of the standard mapping, which also goes by where a button is. */
const BUTTONS = [
  ...[Button.b, Button.a, Button.y, Button.x, Button.l, Button.r, Button.l2, Button.r2],
  ...[Button.select, Button.start, Button.l3, Button.r3],
  ...[Button.up, Button.down, Button.left, Button.right],
];
const TRIGGERS = [6, 7];
/** Longer than any of the engine's pulses, which it ends itself. */
const RUMBLE_MS = 250;

/** Browsers offer no gamepads outside a secure context. */
function connected(): Gamepad[] {
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

function toPad({ buttons, axes }: Gamepad): Pad {
  return {
    buttons: BUTTONS.reduce((bits, bit, index) => (buttons[index]?.pressed ? bits | bit : bits), 0),
    axes: [
      ...[0, 1, 2, 3].map((index) => axes[index] ?? 0),
      ...TRIGGERS.map((index) => buttons[index]?.value ?? 0),
    ],
  };
}

export class Gamepads {
  /** Browsers' indices, in the order in which a button was first pressed on each. Some keyboards
      and headsets are listed as gamepads too, and must not take the first port. */
  private readonly ports = new Set<number>();
  private lastRumble: Rumble = { port: 0, strong: 0, weak: 0 };
  private inUse: Gamepad[] = [];

  read(): Pad[] {
    const pads = connected();
    for (const pad of pads) {
      if (pad.buttons.some((button) => button.pressed)) {
        this.ports.add(pad.index);
      }
    }
    this.inUse = [...this.ports].flatMap((index) => pads.filter((pad) => pad.index === index));
    return this.inUse.map(toPad);
  }

  rumble(rumble: Rumble): void {
    if (rumble.strong !== this.lastRumble.strong || rumble.weak !== this.lastRumble.weak) {
      this.lastRumble = rumble;
      this.inUse[rumble.port]?.vibrationActuator
        ?.playEffect("dual-rumble", {
          duration: RUMBLE_MS,
          strongMagnitude: rumble.strong,
          weakMagnitude: rumble.weak,
        })
        .catch(() => {}); // the pad has no such motors
    }
  }
}
