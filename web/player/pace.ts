// Decides how many of the engine's frames each of the display's gets.

/** After a stall the game skips the time, since nobody could have played it. */
const LONGEST_GAP_MS = 100;
/** The debt fades, so that a display within about 1% of the rate gets one frame every time. */
const DEBT_KEPT = 0.97;
const GAPS_MEASURED = 48;

export class Pace {
  private last: number | undefined;
  private debt = 0;
  private gaps: number[] = [];
  /** The display's rate, as last measured. */
  hertz = 60;

  /** Call when frames have stopped for a while. */
  restart(): void {
    this.last = undefined;
    this.debt = 0;
  }

  /** `now` is an animation frame's time, in milliseconds. */
  framesDue(now: number, frameRate: number): number {
    const gap = now - (this.last ?? now - 1000 / frameRate);
    this.last = now;
    this.measure(gap);
    const owed = this.debt + (Math.min(gap, LONGEST_GAP_MS) * frameRate) / 1000;
    const frames = Math.max(Math.round(owed), 0);
    this.debt = (owed - frames) * DEBT_KEPT;
    return frames;
  }

  /** Leaves out dropped frames, and averages the rest because browsers round their clocks. */
  private measure(gap: number): void {
    this.gaps.push(gap);
    if (this.gaps.length === GAPS_MEASURED) {
      const median = this.gaps.sort((a, b) => a - b)[GAPS_MEASURED / 2] ?? 0;
      const usual = this.gaps.filter((each) => Math.abs(each - median) <= 0.4 * median);
      this.hertz = (1000 * usual.length) / usual.reduce((sum, each) => sum + each, 0);
      this.gaps = [];
    }
  }
}
