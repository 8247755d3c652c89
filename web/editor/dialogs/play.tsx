// Plays the table, in the window or on any handheld's screen, beside what its rules are doing.
import { RotateCcw } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { Session } from "../../engine/session";
import { type Firing, Trial } from "../model/trial";
import { useWorkspace, type Workspace } from "../model/workspace";
import { Button } from "../widgets/button";
import { Dialog } from "../widgets/dialog";

const USUAL_SCREEN = "640x480";
/** See docs/handhelds.md. */
const HANDHELDS: Record<string, string> = {
  "640x480": "Miyoo Mini, RG35XX and others",
  "320x240": "TrimUI Smart",
  "480x272": "M17",
  "720x480": "RG34XX",
  "720x720": "RGB30, RG CubeXX",
  "752x560": "newer Miyoo Minis",
  "1024x768": "TrimUI Brick",
  "1280x720": "TrimUI Smart Pro",
};

function screens({ engine }: Workspace): string[] {
  const session = new Session(engine);
  const { choices } = session.option("resolution");
  session.destroy();
  return choices.map(({ value }) => value);
}

function Variables({ trial }: { trial: Trial }) {
  return (
    <dl class="variables">
      {trial.variables.value.map(({ name, kind, value }) => (
        <div key={`${name} ${value}`} title={kind}>
          <dt>{name}</dt>
          <dd>{value.toLocaleString("en")}</dd>
        </div>
      ))}
    </dl>
  );
}

function Firings({ trial }: { trial: Trial }) {
  const workspace = useWorkspace();
  const visit = (firing: Firing) => {
    workspace.show(undefined);
    workspace.showInText(firing);
  };
  return (
    <div class="firings">
      {trial.firings.value.length === 0 && <p class="note">None yet.</p>}
      {trial.firings.value.map((firing) => (
        <button
          type="button"
          key={firing.id}
          title={`Go to line ${firing.line}`}
          onClick={() => visit(firing)}
        >
          {firing.times > 1 && <b>×{firing.times}</b>}
          {firing.rule}
        </button>
      ))}
    </div>
  );
}

export function PlayDialog({ text, onHandheld }: { text: string; onHandheld: boolean }) {
  const workspace = useWorkspace();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [sizes] = useState(() => screens(workspace));
  const [screen, setScreen] = useState(onHandheld ? USUAL_SCREEN : "");
  const [trial, setTrial] = useState<Trial>();
  const [width = 0, height = 0] = screen.split("x").map(Number);
  useEffect(() => {
    const size = height ? { width, height } : undefined;
    const begun = new Trial(workspace.engine, text, canvas.current as HTMLCanvasElement, size);
    setTrial(begun);
    return () => begun.end();
  }, [workspace, text, width, height]);
  // The game would take Esc for its pause menu.
  const leave = (event: KeyboardEvent) => event.key === "Escape" && workspace.show(undefined);
  const header = (
    <>
      <select
        aria-label="Screen"
        value={screen}
        onChange={(event) => setScreen(event.currentTarget.value)}
      >
        <option value="">Fill this window</option>
        {sizes.map((size) => (
          <option key={size} value={size}>
            {[size.replace("x", " × "), HANDHELDS[size]].filter(Boolean).join(": ")}
          </option>
        ))}
      </select>
      <p class="keys">
        <span>
          <kbd>Enter</kbd> Plunger: hold, then let go
        </span>
        <span>
          <kbd>←</kbd> <kbd>→</kbd> Flippers
        </span>
        <span>
          <kbd>C</kbd> Camera
        </span>
        <span>
          <kbd>Esc</kbd> Back to building
        </span>
      </p>
      <Button icon={RotateCcw} label="New game" worded onClick={() => trial?.restart()} />
    </>
  );
  return (
    <Dialog title="Play" class="play" header={header}>
      <div class={screen ? "screen handheld" : "screen"} style={{ "--shape": width / height || 1 }}>
        <canvas id="game" ref={canvas} aria-label="The pinball game" onKeyDownCapture={leave} />
      </div>
      <aside>
        <h3>Rules that fired</h3>
        {trial && <Firings trial={trial} />}
        <h3>Variables</h3>
        {trial && <Variables trial={trial} />}
      </aside>
    </Dialog>
  );
}
