// The rows and folding sections that forms are laid out in.
import { ChevronRight } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useWorkspace } from "../model/workspace";
import { Icon } from "../widgets/button";

/** The properties that make an element explain itself at the foot of the panel. */
function useHelp(words: string | undefined) {
  const { help } = useWorkspace();
  const show = () => {
    help.value = words?.replaceAll("`", "");
  };
  const hide = () => {
    help.value = undefined;
  };
  return { onPointerEnter: show, onFocusIn: show, onPointerLeave: hide };
}

export function Row({
  label,
  help,
  children,
}: {
  label: string;
  help?: string;
  children: ComponentChildren;
}) {
  return (
    <div class="row" {...useHelp(help)}>
      <span>{label}</span>
      {children}
    </div>
  );
}

interface SectionProps {
  title: ComponentChildren;
  help?: string;
  open?: boolean;
  /** At the end of the title's line. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** What it holds is not rendered until it is opened, so a form may be as deep as the format. */
export function Section({ title, help, open = false, action, children }: SectionProps) {
  const [isOpen, setOpen] = useState(open);
  return (
    <div class="section">
      <div class="heading" {...useHelp(help)}>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Icon of={ChevronRight} />
          <span>{title}</span>
        </button>
        {action}
      </div>
      {isOpen && <div class="inside">{children}</div>}
    </div>
  );
}
