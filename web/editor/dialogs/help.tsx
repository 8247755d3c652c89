// The keys and gestures, and the licences.
import { byId } from "../../ui/dom";
import { Section } from "../forms/layout";
import { useWorkspace } from "../model/workspace";
import { Dialog } from "../widgets/dialog";

const HOW = [
  ["Select several parts", "Drag round them, or Shift and click"],
  ["Select a part under another", "Alt and click"],
  ["Move a little", "Arrow keys, or ten times as far with Shift"],
  ["Drag without snapping", "Hold Alt"],
  ["Turn, flip, mirror", "R or Shift+R, F, M"],
  ["Copy, delete", "Ctrl+D, Delete"],
  ["Add or remove a path's point", "Double-click"],
  ["Move a picture or lettering", "Click it, then drag"],
  ["Zoom", "The wheel, a pinch, or + and -. 0 shows it all"],
  ["Slide the view", "Drag with the right button, Space or two fingers"],
  ["Throw a ball", "T, then drag"],
  ["Play", "P, or Ctrl+Enter while typing. Esc comes back"],
  ["Undo, redo", "Ctrl+Z, Ctrl+Y"],
  ["In the text: complete, find", "Ctrl+Space, Ctrl+F"],
];

export function HelpDialog() {
  const { engine } = useWorkspace();
  return (
    <Dialog title="How to" class="how">
      <dl>
        {HOW.map(([what, how]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>{how}</dd>
          </div>
        ))}
      </dl>
      <Section title={`Outlane ${engine.version}, and its licences`}>
        <pre>{byId("licences", HTMLElement).textContent}</pre>
      </Section>
    </Dialog>
  );
}
