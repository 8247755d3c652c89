// The way from nothing to a table on a handheld, shown while no part is selected.
import { type Tab, useWorkspace } from "../model/workspace";

export function Guide() {
  const workspace = useWorkspace();
  const open = (tab: Tab) => () => {
    workspace.tab.value = tab;
  };
  const placing = workspace.narrow.value
    ? "Under Add, tap a part and then the table."
    : "Drag them from the left on to the table.";
  const steps: [string, string, (() => void)?][] = [
    ["Place some parts", `${placing} Try a ramp, a lock and a few bumpers.`],
    ["Give it rules", "Points, a multiball or a goal, with no typing.", open("rules")],
    ["Make it yours", "Choose its colours, or drop in a picture.", open("table")],
    ["Check it", "See which shots can be made, and where a ball could stick.", open("checks")],
    ["Play it", "At any time, with one key: P.", () => workspace.play()],
    [
      "Take it with you",
      "Save one file for your handheld, or a page for a friend.",
      () => workspace.show({ kind: "save" }),
    ],
  ];
  return (
    <>
      <h2>Build a table</h2>
      <ol class="guide">
        {steps.map(([title, words, action]) => (
          <li key={title}>
            <button type="button" disabled={!action} onClick={action}>
              <strong>{title}</strong>
              {words}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
