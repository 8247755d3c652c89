// Reads a phone's accelerometer, in the directions of the picture.
import type { Motion } from "../engine/input";

interface AsksFirst {
  requestPermission?(): Promise<PermissionState>;
}

export class MotionSensor {
  /** Undefined until the device has reported, which most laptops never do. */
  latest: Motion | undefined;

  constructor(signal: AbortSignal) {
    window.addEventListener("devicemotion", (event) => this.take(event), { signal });
  }

  /** iOS reports nothing until the user agrees, and asks only during a tap. False if refused. */
  async ask(): Promise<boolean> {
    const events = window.DeviceMotionEvent as AsksFirst | undefined;
    return (await events?.requestPermission?.().catch(() => "denied")) !== "denied";
  }

  /** The readings are in the device's own axes, however its screen is turned. */
  private take(event: DeviceMotionEvent): void {
    const { x = null, y = null, z = null } = event.accelerationIncludingGravity ?? {};
    if (x !== null && y !== null && z !== null) {
      const angle = (screen.orientation.angle * Math.PI) / 180;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      this.latest = { x: x * cos - y * sin, y: x * sin + y * cos, z };
    }
  }
}
