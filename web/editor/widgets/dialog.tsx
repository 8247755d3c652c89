// A modal dialog, which is open for as long as it is rendered.
import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useWorkspace } from "../model/workspace";
import { Button } from "./button";

interface Props {
  title: string;
  class?: string;
  /** In place of the title, at the top. */
  header?: ComponentChildren;
  children: ComponentChildren;
}

export function Dialog({ title, header, children, ...rest }: Props) {
  const workspace = useWorkspace();
  const dialog = useRef<HTMLDialogElement>(null);
  // With no table open there is nothing behind it.
  const closable = workspace.file.value !== undefined;
  const closed = () => (closable ? workspace.show(undefined) : dialog.current?.showModal());
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog {...rest} ref={dialog} aria-label={title} onClose={closed}>
      <header tabIndex={-1} autofocus>
        {header ?? <h2>{title}</h2>}
        {closable && <Button icon={X} label="Close" keys="Esc" onClick={closed} />}
      </header>
      <div class="body">{children}</div>
    </dialog>
  );
}
