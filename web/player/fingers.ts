// Reports fingers, a pen or the mouse on the picture. The engine makes gestures of them.
import type { Finger } from "../engine/input";

interface Contact extends Finger {
  /** A finger that lifts before any frame has seen it stays for one. */
  seen: boolean;
  lifted: boolean;
}

export class Fingers {
  private readonly contacts = new Map<number, Contact>();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    signal: AbortSignal,
  ) {
    canvas.addEventListener("pointerdown", (event) => this.land(event), { signal });
    canvas.addEventListener("pointermove", (event) => this.move(event), { signal });
    canvas.addEventListener("pointerup", (event) => this.lift(event), { signal });
    canvas.addEventListener("pointercancel", (event) => this.lift(event), { signal });
    // A held flipper would otherwise bring up a menu, or iOS's magnifying glass.
    for (const type of ["contextmenu", "touchstart"]) {
      canvas.addEventListener(type, (event) => event.preventDefault(), { signal, passive: false });
    }
  }

  read(): Finger[] {
    for (const [id, contact] of this.contacts) {
      if (contact.lifted && contact.seen) {
        this.contacts.delete(id);
      }
      contact.seen = true;
    }
    return [...this.contacts.values()];
  }

  clear(): void {
    this.contacts.clear();
  }

  private place(event: PointerEvent): Finger {
    const box = this.canvas.getBoundingClientRect();
    return {
      x: (2 * (event.clientX - box.left)) / box.width - 1,
      y: (2 * (event.clientY - box.top)) / box.height - 1,
    };
  }

  private land(event: PointerEvent): void {
    if (event.button === 0) {
      this.canvas.focus();
      this.canvas.setPointerCapture(event.pointerId);
      this.contacts.set(event.pointerId, { ...this.place(event), seen: false, lifted: false });
    }
  }

  private move(event: PointerEvent): void {
    const contact = this.contacts.get(event.pointerId);
    if (contact?.seen && !contact.lifted) {
      Object.assign(contact, this.place(event));
    }
  }

  private lift(event: PointerEvent): void {
    const contact = this.contacts.get(event.pointerId);
    if (contact) {
      contact.lifted = true;
    }
  }
}
