// One frame's input, as core/api/samples.h describes it.

/** The RetroPad's buttons, which are bits. */
export const Button = {
  b: 1 << 0,
  y: 1 << 1,
  select: 1 << 2,
  start: 1 << 3,
  up: 1 << 4,
  down: 1 << 5,
  left: 1 << 6,
  right: 1 << 7,
  a: 1 << 8,
  x: 1 << 9,
  l: 1 << 10,
  r: 1 << 11,
  l2: 1 << 12,
  r2: 1 << 13,
  l3: 1 << 14,
  r3: 1 << 15,
} as const;

export interface Pad {
  buttons: number;
  /** From -1 to 1: each stick's X and Y, left first. Then from 0 to 1: the two triggers. */
  axes: readonly number[];
}

/** From -1 at the picture's left or top to 1. */
export interface Finger {
  x: number;
  y: number;
}

/** Acceleration with gravity, in any unit: X to the right, Y up the screen and Z out of it. */
export interface Motion {
  x: number;
  y: number;
  z: number;
}

export interface Input {
  /** Buttons that mean what they do in the shoulders layout, whichever is chosen. */
  keys?: number;
  pads?: readonly Pad[];
  fingers?: readonly Finger[];
  motion?: Motion;
}
