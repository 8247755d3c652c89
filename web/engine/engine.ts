// An instance of the engine's WebAssembly, and the ways in and out of its memory. Nothing in this
// folder touches the DOM, so it serves workers too.
import { type Bytes, unpack } from "./bytes";
import type { Exports, Pointer } from "./exports";

export interface TableFile {
  name: string;
  bytes: Bytes;
}

export interface Diagnostic {
  error: boolean;
  line: number;
  column: number;
  message: string;
}

/** Takes a "packed:" import. The result can be posted to a worker. */
export async function compileEngine(packed: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await unpack(packed));
}

/** The C library refers to a few system calls, but the engine makes none. */
function refuseImports(module: WebAssembly.Module): WebAssembly.Imports {
  const calls = WebAssembly.Module.imports(module).map(({ name }) => [
    name,
    () => {
      throw new Error(`The engine made the system call ${name}.`);
    },
  ]);
  return { wasi_snapshot_preview1: Object.fromEntries(calls) };
}

export function notNull(pointer: Pointer): Pointer {
  if (pointer === 0) {
    throw new Error("There is not enough memory.");
  }
  return pointer;
}

/** `More` declares what a page's own C files export. */
export class Engine<More = unknown> {
  private constructor(readonly exports: Exports & More) {}

  static async start<More = unknown>(module: WebAssembly.Module): Promise<Engine<More>> {
    const instance = await WebAssembly.instantiate(module, refuseImports(module));
    const exports = instance.exports as unknown as Exports & More;
    exports._initialize();
    return new Engine(exports);
  }

  /** Any call may grow the memory, which empties every view of it. So keep no view. */
  get buffer(): ArrayBuffer {
    return this.exports.memory.buffer;
  }

  view(pointer: Pointer, size: number): Bytes {
    return new Uint8Array(this.buffer, pointer >>> 0, size);
  }

  text(pointer: Pointer): string {
    const rest = new Uint8Array(this.buffer, notNull(pointer) >>> 0);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** Reads what glue_reply returned. */
  reply<Shape>(pointer: Pointer): Shape {
    return JSON.parse(this.text(pointer));
  }

  /** Lends `use` a block of the engine's memory. */
  withBlock<Result>(size: number, use: (block: Pointer) => Result): Result {
    const block = notNull(this.exports.glue_alloc(size));
    try {
      return use(block);
    } finally {
      this.exports.glue_free(block);
    }
  }

  withBytes<Result>(bytes: Uint8Array, use: (block: Pointer, size: number) => Result): Result {
    return this.withBlock(bytes.length, (block) => {
      this.view(block, bytes.length).set(bytes);
      return use(block, bytes.length);
    });
  }

  withText<Result>(text: string, use: (text: Pointer) => Result): Result {
    return this.withBytes(new TextEncoder().encode(`${text}\0`), use);
  }

  get version(): string {
    return this.text(this.exports.glue_version());
  }

  builtInTables(): TableFile[] {
    const { tables_count, tables_name, tables_bytes, tables_size } = this.exports;
    return Array.from({ length: tables_count() }, (_, index) => ({
      name: this.text(tables_name(index)),
      bytes: this.view(tables_bytes(index), tables_size(index)).slice(),
    }));
  }
}
