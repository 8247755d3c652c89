// The script of an Analyst's workers. The first message is the compiled engine.
import type { EditExports } from "./edit-exports";
import { Studies } from "./edit-study";
import { Engine } from "./engine";

export type Task = keyof Studies;
export type Request = { task: Task; parameters: unknown[] };
export type Response = { result?: unknown; failure?: string };

let module: WebAssembly.Module;
let studies: Studies | undefined;

async function answer({ task, parameters }: Request): Promise<Response> {
  try {
    studies ??= new Studies(await Engine.start<EditExports>(module));
    return { result: Reflect.apply(studies[task], studies, parameters) };
  } catch (error) {
    // The engine's memory cannot be trusted after a trap, so the next request starts another.
    studies = undefined;
    return { failure: String(error) };
  }
}

self.onmessage = async ({ data }: MessageEvent<Request | WebAssembly.Module>) => {
  if (data instanceof WebAssembly.Module) {
    module = data;
  } else {
    self.postMessage(await answer(data));
  }
};
