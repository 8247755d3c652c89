// Plays a session on a canvas, with every kind of input and with sound. It stores nothing and has
// no other interface, so that any page can hold one.
import { Button, type Input } from "../engine/input";
import type { Option, Session } from "../engine/session";
import { Fingers } from "./fingers";
import { Gamepads } from "./gamepads";
import { Keyboard } from "./keyboard";
import { MotionSensor } from "./motion";
import { Pace } from "./pace";
import { Screen } from "./screen";
import { Speaker } from "./speaker";

const FASTEST_RATE = 240;
/** A display that is this much faster than one of the engine's rates would judder at that rate. */
const RATE_TOLERANCE = 1.02;

export interface PlayerHooks {
  /** A message of the engine's. It may quote a table, so show it only as text. */
  onNotice(text: string): void;
  /** After each of the engine's frames, of which there may be several to a picture. */
  onStep?(input: Input): void;
  onPicture?(): void;
  /** The player has changed an option on the engine's own Settings page. */
  onSetting?(option: Option): void;
}

export class Player {
  readonly screen: Screen;
  readonly speaker = new Speaker();
  readonly motion: MotionSensor;
  private readonly keyboard: Keyboard;
  private readonly fingers: Fingers;
  private readonly gamepads = new Gamepads();
  private readonly pace = new Pace();
  private readonly lifetime = new AbortController();
  private request: number | undefined;
  private hertz = 0;
  private prompts = "keys";

  /** It waits for `start`. The session stays the caller's to destroy. */
  constructor(
    readonly session: Session,
    private readonly canvas: HTMLCanvasElement,
    private readonly hooks: PlayerHooks,
  ) {
    const { signal } = this.lifetime;
    canvas.tabIndex = 0;
    canvas.style.touchAction = "none";
    this.screen = new Screen(canvas, session, signal, () => this.refit());
    this.keyboard = new Keyboard(canvas, signal, () => this.inGame());
    this.fingers = new Fingers(canvas, signal);
    this.motion = new MotionSensor(signal);
    session.setOption("prompts", this.prompts);
    for (const type of ["keydown", "pointerup"]) {
      canvas.addEventListener(type, () => this.speaker.wake(), { signal });
    }
    window.addEventListener("blur", () => this.pauseGame(), { signal });
    document.addEventListener("visibilitychange", () => this.pauseGame(), { signal });
  }

  /** Runs frames, and takes the keyboard. */
  start(): void {
    this.screen.fit();
    this.pace.restart();
    this.canvas.focus();
    this.request ??= requestAnimationFrame((now) => this.animate(now));
  }

  stop(): void {
    cancelAnimationFrame(this.request ?? 0);
    this.request = undefined;
  }

  destroy(): void {
    this.stop();
    this.speaker.close();
    this.lifetime.abort();
  }

  /** Opens the engine's pause menu if a ball is in play, as the player would. */
  pauseGame(): void {
    this.keyboard.clear();
    this.fingers.clear();
    if (this.session.status().phase === "playing") {
      const framesPerTick = Math.ceil(this.session.frameRate / 60);
      for (let frame = 0; frame < framesPerTick; frame++) {
        this.session.step({ keys: Button.select });
      }
    }
  }

  /** The engine's prompts are for fingers once it has felt one. An upward swipe does nothing else
      in attract mode or on the list. */
  promptForTouch(): void {
    for (const fingers of [[{ x: 0, y: 0.5 }], [{ x: 0, y: -0.5 }], []]) {
      this.session.step({ fingers });
    }
  }

  /** A bake holds up the game, and turning a phone takes the thumbs off it, so it pauses first. */
  refit(): void {
    if (this.screen.fit()) {
      this.pauseGame();
      this.screen.draw();
      this.pace.restart();
    }
  }

  private inGame(): boolean {
    return this.session.status().phase === "playing";
  }

  private animate(now: number): void {
    this.request = requestAnimationFrame((next) => this.animate(next));
    try {
      this.followDisplay();
      const frames = this.pace.framesDue(now, this.session.frameRate);
      if (frames > 0) {
        this.run(frames);
        this.hooks.onPicture?.();
      }
    } catch (error) {
      this.stop(); // or it would be thrown again in every frame
      throw error;
    }
  }

  /** On a display of 75 or 165 Hz, the shortest frames fit each refresh most evenly. */
  private followDisplay(): void {
    if (this.hertz !== this.pace.hertz) {
      this.hertz = this.pace.hertz;
      const fitting = this.session.engine.exports.options_rate_for_display(this.hertz);
      const rate = this.hertz > fitting * RATE_TOLERANCE ? FASTEST_RATE : fitting;
      if (rate !== this.session.frameRate) {
        this.session.setOption("frame_rate", String(rate));
      }
    }
  }

  /** Prompts name the buttons of whatever was last pressed. They are baked, so never during play. */
  private followDevice({ keys, pads }: Input): void {
    const prompts = keys ? "keys" : pads?.some((pad) => pad.buttons) ? "pad" : this.prompts;
    if (prompts !== this.prompts && !this.inGame()) {
      this.prompts = prompts;
      this.session.setOption("prompts", prompts);
    }
  }

  private run(frames: number): void {
    const { session } = this;
    const pads = this.gamepads.read();
    for (let frame = 0; frame < frames; frame++) {
      const keys = this.keyboard.read();
      const input = { keys, pads, fingers: this.fingers.read(), motion: this.motion.latest };
      this.followDevice(input);
      session.step(input);
      this.speaker.play(session.mix());
      const setting = session.takeSetting();
      if (setting) {
        this.hooks.onSetting?.(setting);
      }
      this.hooks.onStep?.(input);
    }
    this.gamepads.rumble(session.rumble());
    this.screen.draw();
    for (let notice = session.nextNotice(); notice; notice = session.nextNotice()) {
      this.hooks.onNotice(notice);
    }
  }
}
