// The functions that web/glue/*.c export. A C bool arrives as 0 or 1.

/** An address in the engine's memory. 0 is NULL. */
export type Pointer = number;

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;

  glue_alloc(size: number): Pointer;
  glue_free(block: Pointer): void;
  glue_version(): Pointer;

  tables_count(): number;
  tables_name(index: number): Pointer;
  tables_bytes(index: number): Pointer;
  tables_size(index: number): number;

  session_create(): Pointer;
  session_destroy(session: Pointer): void;
  session_open(session: Pointer, name: Pointer, bytes: Pointer, size: number): Pointer;
  session_add_pad(session: Pointer, port: number, buttons: number, ...axes: number[]): void;
  session_add_touch(session: Pointer, x: number, y: number): void;
  session_add_motion(session: Pointer, x: number, y: number, z: number): void;
  session_step(session: Pointer, keys: number): void;
  session_draw(session: Pointer): number;
  session_width(session: Pointer): number;
  session_height(session: Pointer): number;
  session_pixels(session: Pointer): Pointer;
  session_changes(session: Pointer): Pointer;
  session_mix(session: Pointer): number;
  session_stereo(session: Pointer): Pointer;
  session_rumble(session: Pointer, motor: number): number;
  session_rumble_port(session: Pointer): number;
  session_status(session: Pointer): Pointer;
  session_next_notice(session: Pointer): Pointer;
  session_hash(session: Pointer): bigint;

  options_rate_for_display(hertz: number): number;
  session_option(session: Pointer, key: Pointer): Pointer;
  session_set_option(session: Pointer, key: Pointer, value: Pointer): number;
  session_take_setting(session: Pointer): Pointer;
  session_set_size(session: Pointer, width: number, height: number): void;
  session_frame_rate(session: Pointer): number;

  session_settle(session: Pointer): void;
  scores_read(session: Pointer, file: Pointer, size: number): number;
  scores_write(session: Pointer, file: Pointer, room: number): number;
  scores_revision(session: Pointer): number;
  progress_read(session: Pointer, file: Pointer, size: number): number;
  progress_write(session: Pointer, file: Pointer, room: number): number;
  progress_revision(session: Pointer): number;
}
