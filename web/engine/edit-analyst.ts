// Runs Studies in workers. Pictures, quick analysis and the search for traps each have their own,
// so that none waits for a slower one.
import source from "script:./edit-worker.ts";
import type { Studies } from "./edit-study";
import type { Request, Response, Task } from "./edit-worker";

interface Job {
  request: Request;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** A worker, and the newest request of each kind that waits for it. */
class Queue {
  private readonly worker: Worker;
  private readonly waiting = new Map<Task, Job>();
  private running: Job | undefined;

  constructor(script: string, module: WebAssembly.Module) {
    this.worker = new Worker(script);
    this.worker.onmessage = ({ data }: MessageEvent<Response>) => this.finish(data);
    this.worker.postMessage(module);
  }

  add(job: Job): void {
    this.waiting.get(job.request.task)?.resolve(undefined);
    this.waiting.set(job.request.task, job);
    this.startNext();
  }

  private startNext(): void {
    const [job] = this.waiting.values();
    if (job && !this.running) {
      this.waiting.delete(job.request.task);
      this.running = job;
      this.worker.postMessage(job.request);
    }
  }

  private finish({ result, failure }: Response): void {
    if (failure) {
      this.running?.reject(new Error(failure));
    } else {
      this.running?.resolve(result);
    }
    this.running = undefined;
    this.startNext();
  }
}

type Remote<Name extends Task> = (
  ...parameters: Parameters<Studies[Name]>
) => Promise<ReturnType<Studies[Name]>>;

function remote<Name extends Task>(queue: Queue, task: Name): Remote<Name> {
  return (...parameters) =>
    new Promise((resolve, reject) => queue.add({ request: { task, parameters }, resolve, reject }));
}

/**
 * Each method gives undefined if the text has errors, or if a newer call of it came before its turn.
 * So it can be called at every change.
 */
export class Analyst {
  readonly picture: Remote<"picture">;
  readonly shots: Remote<"shots">;
  readonly throwBall: Remote<"throwBall">;
  readonly hazards: Remote<"hazards">;
  readonly samples: Remote<"samples">;
  /** A picture that does not hold up the others. */
  readonly thumbnail: Remote<"picture">;

  constructor(module: WebAssembly.Module) {
    const script = URL.createObjectURL(new Blob([source]));
    const quick = new Queue(script, module);
    const slow = new Queue(script, module);
    this.picture = remote(new Queue(script, module), "picture");
    this.shots = remote(quick, "shots");
    this.throwBall = remote(quick, "throwBall");
    this.hazards = remote(slow, "hazards");
    this.samples = remote(slow, "samples");
    this.thumbnail = remote(quick, "picture");
  }
}
