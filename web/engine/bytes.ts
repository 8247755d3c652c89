// Bytes as text, for pages and for the browser's storage.

export type Bytes = Uint8Array<ArrayBuffer>;

export function toBase64(bytes: Uint8Array): string {
  const most = 8192; // a call takes only so many arguments
  let text = "";
  for (let start = 0; start < bytes.length; start += most) {
    text += String.fromCharCode(...bytes.subarray(start, start + most));
  }
  return btoa(text);
}

/** Throws if the text is not base64. */
export function fromBase64(base64: string): Bytes {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    bytes[i] = text.charCodeAt(i);
  }
  return bytes;
}

/** The bytes of a file that was imported as "packed:PATH". */
export async function unpack(packed: string): Promise<Bytes> {
  const stream = new Blob([fromBase64(packed)]).stream();
  const unpacked = new Response(stream.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unpacked.arrayBuffer());
}
