// The functions that web/editor/glue_*.c export. Most return a reply: see Engine.reply.
import type { Pointer } from "./exports";

type Query<Parameters extends unknown[] = []> = (subject: Pointer, ...rest: Parameters) => Pointer;
type OnParts<Rest extends unknown[] = []> = Query<[parts: Pointer, count: number, ...Rest]>;

export interface EditExports {
  format_kinds(): Pointer;
  format_records(): Pointer;
  format_decode(bytes: Pointer, size: number): Pointer;

  source_open(bytes: Pointer, size: number): Pointer;
  source_close(text: Pointer): void;
  source_problems: Query;
  source_facts: Query;
  source_parts: Query;
  source_floor_art: Query;
  source_names: Query;
  source_recipes: Query;
  source_preview: Query<[edits: Pointer]>;
  source_pick: Query<[x: number, y: number, reach: number]>;
  source_pick_box: Query<[left: number, top: number, right: number, bottom: number]>;
  source_parts_at: Query<[offset: number]>;
  source_handles: Query<[part: number]>;
  source_spot_at: Query<[offset: number]>;
  source_find: Query<[path: Pointer, withValue: number]>;

  source_move_joined: OnParts<[x: number, y: number]>;
  source_turn_joined: OnParts<[degrees: number, x: number, y: number]>;
  source_flip_joined: OnParts<[x: number]>;
  source_mirror: OnParts;
  source_copy: OnParts<[x: number, y: number]>;
  source_remove: OnParts;
  source_drag_joined: Query<[part: number, handle: number, x: number, y: number]>;
  source_add_point: Query<[part: number, x: number, y: number]>;
  source_remove_point: Query<[part: number, handle: number]>;
  source_add: Query<[type: Pointer, x: number, y: number]>;
  source_place_art: Query<[index: number, x: number, y: number, degrees: number, factor: number]>;
  source_rename: Query<[part: number, name: Pointer]>;
  source_add_drawing: Query<[shapes: Pointer, asWalls: number]>;
  source_apply_recipe: Query<[id: Pointer, answers: Pointer]>;
  source_mend: Query;
  source_set: Query<[path: Pointer, value: Pointer]>;
  source_insert: Query<[path: Pointer, value: Pointer, index: number]>;
  source_embed: Query<[fileName: Pointer, options: Pointer, bytes: Pointer, size: number]>;

  study_open(bytes: Pointer, size: number): Pointer;
  study_close(study: Pointer): void;
  study_picture: Query<[boxes: Pointer, scale: number, lamps: number]>;
  study_shots: Query<[thorough: number]>;
  study_throw: Query<[x: number, y: number, speedX: number, speedY: number, layer: Pointer]>;
  study_hazards: Query<[drops: number]>;

  watch_start(session: Pointer, seed: number): number;
  watch_variables: Query;
  watch_happenings: Query;
}
