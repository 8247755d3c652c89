// The engine counts bytes of UTF-8, and the page counts UTF-16 units.

/** Where the two counts stand just after a character that they count differently. */
type Mark = [units: number, bytes: number];

/** The engine counts \r\n as one byte, and a byte-order mark as none. */
const UNEVEN = /\r\n|\P{ASCII}/gu;

export class Offsets {
  private readonly marks: Mark[] = [[0, 0]];

  constructor(text: string) {
    const encoder = new TextEncoder();
    let excess = 0;
    for (const { 0: character, index } of text.matchAll(UNEVEN)) {
      const counted = index === 0 && character === "\ufeff" ? "" : character.replace("\r", "");
      excess += encoder.encode(counted).length - character.length;
      this.marks.push([index + character.length, index + character.length + excess]);
    }
  }

  toBytes(units: number): number {
    const [fromUnits, fromBytes] = this.lastMark((mark) => mark[0] <= units);
    return fromBytes + units - fromUnits;
  }

  toUnits(bytes: number): number {
    const [fromUnits, fromBytes] = this.lastMark((mark) => mark[1] <= bytes);
    return fromUnits + bytes - fromBytes;
  }

  private lastMark(isBefore: (mark: Mark) => boolean): Mark {
    let low = 0;
    for (let high = this.marks.length; high - low > 1; ) {
      const middle = (low + high) >> 1;
      [low, high] = isBefore(this.marks[middle] as Mark) ? [middle, high] : [low, middle];
    }
    return this.marks[low] as Mark;
  }
}
