// What the engine has found, in words: mistakes, traps and gaps, shots, and the thrown ball.
import { CircleCheck, CircleDot, Play, RotateCw, X } from "lucide";
import type { Flight, Hazard } from "../../engine/edit-types";
import { difficulty } from "../model/analysis";
import { useWorkspace } from "../model/workspace";
import { Button, Icon } from "../widgets/button";
import { capitalised, plainly } from "../widgets/words";

const MOST_EVENTS = 12;

const HAZARDS: Record<Hazard["kind"], string> = {
  trap: "A ball can get stuck",
  loop: "A ball never comes down",
  leak: "A ball can leave the table",
  gap: "A gap as wide as the ball",
};

const ENDINGS: Record<Flight["end"], string> = {
  drained: "Then it drains.",
  stopped: "Then it comes to rest.",
  held: "Then it is held.",
  moving: "It is still moving.",
};

/** One line about a part that is a shot. */
export function ShotVerdict({ name }: { name: string }) {
  const shots = useWorkspace().analysis.shots.value;
  const [best] = (shots?.lines ?? [])
    .filter(({ shot }) => shot === name)
    .sort((a, b) => b.milliseconds - a.milliseconds);
  if (!best) {
    return shots?.unreachable.includes(name) ? (
      <p class="verdict missed">No flip reaches it. Try moving or turning it.</p>
    ) : null;
  }
  const grade = difficulty(best.milliseconds);
  return (
    <p class={`verdict ${grade}`}>
      {grade === "easy" ? "An" : "A"} {grade} shot: {best.milliseconds} ms from the{" "}
      {best.flipper.replaceAll("_", " ")}
    </p>
  );
}

function Problems() {
  const workspace = useWorkspace();
  const { problems } = workspace.source.table.value;
  return problems.length === 0 ? null : (
    <>
      <h2>In the text</h2>
      {problems.map((problem) => (
        <button
          type="button"
          key={problem}
          class={`finding ${problem.error ? "missed" : "fair"}`}
          onClick={() => workspace.showInText(problem)}
        >
          {capitalised(problem.message)}
        </button>
      ))}
    </>
  );
}

function Hazards() {
  const { analysis, viewport } = useWorkspace();
  const hazards = analysis.hazards.value;
  const replay = (hazard: Hazard) => {
    viewport.reveal(hazard.at);
    analysis.show(hazard.replay);
  };
  return (
    <>
      <h2>Traps and gaps</h2>
      {analysis.searching.value ? (
        <p class="note">Dropping balls all over the table…</p>
      ) : (
        hazards.length === 0 && (
          <p class="verdict easy">
            <Icon of={CircleCheck} /> No ball got stuck
          </p>
        )
      )}
      {hazards.map((hazard) => (
        <button
          type="button"
          key={hazard}
          class={`finding ${hazard.kind === "gap" ? "fair" : "missed"}`}
          onClick={() => replay(hazard)}
        >
          <span>
            <strong>{HAZARDS[hazard.kind]}</strong>
            <small>{capitalised(hazard.message)}</small>
          </span>
          <Icon of={Play} />
        </button>
      ))}
    </>
  );
}

function Shots() {
  const { analysis, source } = useWorkspace();
  const { lines = [], unreachable = [], missed = [] } = analysis.shots.value ?? {};
  const widest = new Map(unreachable.map((shot) => [shot, 0]));
  for (const { shot, milliseconds } of lines) {
    widest.set(shot, Math.max(widest.get(shot) ?? 0, milliseconds));
  }
  const select = (shot: string) =>
    source.select(
      source.current.parts.filter(({ name }) => name === shot).map(({ index }) => index),
    );
  return (
    <>
      <h2>Shots</h2>
      <p class="note">
        {widest.size > 0
          ? "How long a player has in which to flip for each."
          : analysis.shots.value
            ? "Add a ramp or a hole to aim at."
            : "Trying every flip…"}
      </p>
      {[...widest].map(([shot, milliseconds]) => (
        <button
          type="button"
          key={shot}
          class={`shot ${milliseconds ? difficulty(milliseconds) : "missed"}`}
          onClick={() => select(shot)}
        >
          <span>{plainly(shot)}</span>
          <b>
            {milliseconds ? `${difficulty(milliseconds)} · ${milliseconds} ms` : "out of reach"}
          </b>
        </button>
      ))}
      {missed.length > 0 && (
        <p class="note">
          No flip from a held ball or an inlane makes {missed.join(", ").replaceAll("_", " ")}.
        </p>
      )}
    </>
  );
}

function Thrown() {
  const { analysis, scene } = useWorkspace();
  const flight = analysis.flight.value;
  const met = (flight?.events ?? [])
    .map(({ text }) => text.replaceAll("_", " "))
    .filter((text, i, all) => text !== all[i - 1]);
  return (
    <>
      <h2>Try a ball</h2>
      {flight ? (
        <>
          <p class="note flight">
            {met.length > 0
              ? capitalised(met.slice(0, MOST_EVENTS).join(" → "))
              : "It hits nothing that scores"}
            {met.length > MOST_EVENTS ? "… " : ". "}
            {ENDINGS[flight.end]}
          </p>
          <div class="buttons">
            <Button
              icon={RotateCw}
              label="Throw again"
              worded
              class="solid"
              onClick={() => analysis.show(flight)}
            />
            <Button icon={X} label="Clear" worded onClick={() => analysis.forgetThrow()} />
          </div>
        </>
      ) : (
        <Button
          icon={CircleDot}
          label="Throw one"
          worded
          class="solid whole"
          onClick={() => scene.take({ kind: "throw" })}
        />
      )}
      <p class="note">The same throw runs again after every change.</p>
    </>
  );
}

export function ChecksPanel() {
  return (
    <>
      <Problems />
      <Hazards />
      <Shots />
      <Thrown />
    </>
  );
}
