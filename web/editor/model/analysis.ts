// Keeps the engine's analysis up to date: shots, traps and gaps, and the last thrown ball.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Analyst } from "../../engine/edit-analyst";
import type { Flight, Hazard, Shots, Throw } from "../../engine/edit-types";
import type { Source } from "./source";

/** The search for traps is the slowest, so it waits to see whether another edit follows. */
const HAZARDS_PAUSE_MS = 300;
/** Windows, in milliseconds: see docs/playtesting.md. */
const EASY = 70;
const FAIR = 33;

export function difficulty(milliseconds: number): "easy" | "fair" | "hard" {
  return milliseconds >= EASY ? "easy" : milliseconds >= FAIR ? "fair" : "hard";
}

export class Analysis {
  readonly shots = signal<Shots | undefined>(undefined);
  readonly hazards = signal<Hazard[]>([]);
  readonly thrown = signal<Throw | undefined>(undefined);
  readonly flight = signal<Flight | undefined>(undefined);
  /** The ball that is being shown, and when it set off. */
  readonly replay = signal<{ flight: Flight; since: number } | undefined>(undefined);
  /** The text whose traps and gaps these are. */
  private readonly searched = signal<string | undefined>(undefined);
  readonly searching = computed(() => this.searched.value !== this.source.lastValid.value);
  readonly faultCount = computed(
    () =>
      this.hazards.value.length +
      (this.shots.value?.unreachable.length ?? 0) +
      this.source.table.value.problems.filter(({ error }) => error).length,
  );
  /** Gives the text of the latest move of a drag, until that has been analysed. */
  private dragged: (() => string) | undefined;
  private following = false;

  /** It waits until a text has been `drawn`, so that the picture has the processor first. */
  constructor(
    private readonly analyst: Analyst,
    private readonly source: Source,
    drawn: ReadonlySignal<string | undefined>,
  ) {
    effect(() => {
      const text = source.lastValid.value;
      if (text === undefined || drawn.value !== source.revision.value.text) {
        return undefined;
      }
      void this.measure(text);
      const timer = setTimeout(() => void this.search(text), HAZARDS_PAUSE_MS);
      return () => clearTimeout(timer);
    });
  }

  clear(): void {
    this.shots.value = undefined;
    this.hazards.value = [];
    this.searched.value = undefined;
    this.forgetThrow();
  }

  /** During a drag: quick results for the text as it would be, as often as a worker is free. */
  async follow(text: () => string): Promise<void> {
    this.dragged = text;
    while (this.dragged && !this.following) {
      const now = this.dragged();
      this.dragged = undefined;
      this.following = true;
      const [shots] = await Promise.all([this.analyst.shots(now, true), this.fly(now)]).finally(
        () => {
          this.following = false;
        },
      );
      this.shots.value = shots ?? this.shots.value;
    }
  }

  endDrag(): void {
    this.dragged = undefined;
  }

  /** After a drag that came to nothing. */
  refresh(): void {
    void this.measure(this.source.lastValid.value ?? "");
  }

  /** While it is still being aimed, only its path is drawn. */
  async throwBall(thrown: Throw, released: boolean): Promise<Flight | undefined> {
    this.thrown.value = thrown;
    this.replay.value = undefined;
    const flight = await this.fly(this.source.lastValid.value ?? "");
    if (flight && released) {
      this.show(flight);
    }
    return flight;
  }

  forgetThrow(): void {
    this.thrown.value = undefined;
    this.flight.value = undefined;
    this.replay.value = undefined;
  }

  show(flight: Flight): void {
    this.replay.value = { flight, since: performance.now() };
  }

  private async fly(text: string): Promise<Flight | undefined> {
    const thrown = this.thrown.peek();
    const flight = thrown && (await this.analyst.throwBall(text, thrown));
    if (flight && this.thrown.peek()) {
      this.flight.value = flight;
    }
    return flight;
  }

  private async measure(text: string): Promise<void> {
    const [flight, shots] = await Promise.all([this.fly(text), this.analyst.shots(text)]);
    if (text === this.source.lastValid.value) {
      this.shots.value = shots ?? this.shots.value;
      this.replay.value = flight && { flight, since: performance.now() };
    }
  }

  private async search(text: string): Promise<void> {
    const hazards = text === this.searched.value ? undefined : await this.analyst.hazards(text);
    if (hazards && text === this.source.lastValid.value) {
      this.hazards.value = hazards;
      this.searched.value = text;
    }
  }
}
