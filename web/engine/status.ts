// Reads the status block, whose layout docs/status-block.md fixes.

const PHASES = ["list", "attract", "playing", "initials", "error", "paused"] as const;
export type Phase = (typeof PHASES)[number];

export interface Ball {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

export interface Status {
  phase: Phase;
  player: number;
  ball: number;
  leftFlipper: boolean;
  rightFlipper: boolean;
  ballWaiting: boolean;
  tilted: boolean;
  score: number;
  best: number;
  balls: Ball[];
  goalsDone: number;
  goals: number;
}

export function readStatus(block: DataView): Status {
  const u32 = (offset: number) => block.getUint32(offset, true);
  const u64 = (offset: number) => Number(block.getBigUint64(offset, true));
  const f32 = (offset: number) => block.getFloat32(offset, true);
  const flag = (bit: number) => (u32(20) & (1 << bit)) !== 0;
  const ball = (at: number) => ({ x: f32(at), y: f32(at + 4), vx: f32(at + 8), vy: f32(at + 12) });
  return {
    phase: PHASES[u32(8)] ?? "error",
    player: u32(12),
    ball: u32(16),
    leftFlipper: flag(0),
    rightFlipper: flag(1),
    ballWaiting: flag(2),
    tilted: flag(3),
    score: u64(24),
    best: u64(32),
    balls: Array.from({ length: u32(48) }, (_, index) => ball(56 + 16 * index)),
    goalsDone: u32(184),
    goals: u32(188),
  };
}
