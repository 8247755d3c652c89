// The page's layout: a bar, the palette, the table, a panel of forms, and the text.
import {
  Blocks,
  Braces,
  ListChecks,
  Palette as Paints,
  ShieldCheck,
  SlidersHorizontal,
} from "lucide";
import { render } from "preact";
import { Bar } from "./bar";
import { Stage } from "./canvas/stage";
import { Dialogs } from "./dialogs/dialogs";
import { type Tab, useWorkspace, type Workspace, WorkspaceContext } from "./model/workspace";
import { ChecksPanel } from "./panels/checks";
import { Palette } from "./panels/palette";
import { PartPanel } from "./panels/part";
import { RulesPanel } from "./panels/rules";
import { TablePanel } from "./panels/table";
import { TextPane } from "./text/pane";
import { Icon } from "./widgets/button";

/** The first and the last are tabs only on a narrow screen. */
const TABS = [
  ["add", "Add", Blocks],
  ["part", "Part", SlidersHorizontal],
  ["rules", "Rules", ListChecks],
  ["table", "Table", Paints],
  ["checks", "Check", ShieldCheck],
  ["text", "Text", Braces],
] as const;

const PANELS: Partial<Record<Tab, typeof PartPanel>> = {
  rules: RulesPanel,
  table: TablePanel,
  checks: ChecksPanel,
};

function Tabs() {
  const { tab, analysis, narrow } = useWorkspace();
  const faults = analysis.faultCount.value;
  const choose = (id: Tab) => {
    tab.value = narrow.value && tab.value === id ? undefined : id;
  };
  return (
    <nav class="tabs">
      {TABS.slice(narrow.value ? 0 : 1, narrow.value ? undefined : -1).map(([id, label, icon]) => (
        <button type="button" key={id} aria-pressed={tab.value === id} onClick={() => choose(id)}>
          {id === "checks" && faults > 0 ? <b class="badge">{faults}</b> : <Icon of={icon} />}
          {label}
        </button>
      ))}
    </nav>
  );
}

function Help() {
  const { help } = useWorkspace();
  return <p class="help">{help.value ?? "Point at a setting to read what it does."}</p>;
}

function Panel() {
  const { tab } = useWorkspace();
  const Shown = PANELS[tab.value ?? "part"] ?? PartPanel;
  return (
    <aside class="panel">
      <div class="scroll" key={tab.value}>
        <Shown />
      </div>
      <Help />
    </aside>
  );
}

function App() {
  const { tab, showText, file } = useWorkspace();
  return (
    <>
      {file.value && (
        <div class="app" data-tab={tab.value} data-text={showText.value}>
          <Bar />
          <Palette />
          <Stage />
          <Tabs />
          <Panel />
          <TextPane />
        </div>
      )}
      <Dialogs />
    </>
  );
}

export function showApp(workspace: Workspace, holder: HTMLElement): void {
  render(
    <WorkspaceContext.Provider value={workspace}>
      <App />
    </WorkspaceContext.Provider>,
    holder,
  );
}
