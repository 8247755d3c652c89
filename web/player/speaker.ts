// Plays the engine's samples by queueing buffers end to end. An AudioWorklet would need a secure
// context, which a page that a phone has opened from its downloads may not be.
import { SAMPLE_RATE } from "../engine/session";

/** In samples: how far ahead of the sound card the queue's end is kept, and the slack allowed. */
const LEAD = 0.04 * SAMPLE_RATE;
const SLACK = 0.008 * SAMPLE_RATE;
const LONGEST_LEAD = 0.15 * SAMPLE_RATE;
/** The display and the sound card keep different time, so a buffer may be stretched this much. */
const MOST_STRETCH = 0.015;

function fillChannel(out: Float32Array, stereo: Int16Array, channel: number): void {
  const last = stereo.length / 2 - 1;
  for (let i = 0; i < out.length; i++) {
    const place = (i * last) / (out.length - 1);
    const index = Math.floor(place);
    const before = stereo[2 * index + channel] ?? 0;
    const after = stereo[2 * index + 2 + channel] ?? before;
    out[i] = (before + (after - before) * (place - index)) / 32768;
  }
}

export class Speaker {
  muted = false;
  private context: AudioContext | undefined;
  /** The sample at which the queue ends. */
  private end = 0;
  /** The queue's length over the last second or so. The sound card's clock moves in jumps. */
  private meanLead = LEAD;

  /** Browsers allow sound only after a click or a key, so call this from each. */
  wake(): void {
    this.context ??= new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
    if (this.context.state !== "running") {
      void this.context.resume();
    }
  }

  close(): void {
    void this.context?.close();
    this.context = undefined;
  }

  play(stereo: Int16Array): void {
    const { context } = this;
    if (context?.state !== "running" || this.muted) {
      return;
    }
    const now = Math.ceil(context.currentTime * SAMPLE_RATE);
    if (this.end < now) {
      this.end = now + LEAD;
      this.meanLead = LEAD;
    }
    if (this.end - now > LONGEST_LEAD) {
      return;
    }
    const buffer = context.createBuffer(2, this.stretched(stereo.length / 2, now), SAMPLE_RATE);
    fillChannel(buffer.getChannelData(0), stereo, 0);
    fillChannel(buffer.getChannelData(1), stereo, 1);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.end / SAMPLE_RATE);
    this.end += buffer.length;
  }

  /** Within the slack the samples are played exactly. Beyond it the stretch grows gradually. */
  private stretched(count: number, now: number): number {
    this.meanLead += (this.end - now - this.meanLead) * ((2 * count) / SAMPLE_RATE);
    const error = LEAD - this.meanLead;
    const excess = Math.max(Math.abs(error) - SLACK, 0);
    const stretch = Math.sign(error) * MOST_STRETCH * Math.min(excess / (2 * SLACK), 1);
    return Math.round(count * (1 + stretch));
  }
}
