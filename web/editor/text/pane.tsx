// Gives the text its place on the page.
import { useLayoutEffect, useRef } from "preact/hooks";
import { useWorkspace } from "../model/workspace";

export function TextPane() {
  const { source } = useWorkspace();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(source.view.dom), [source]);
  return (
    <section class="text">
      <header>
        <h3>The table as text</h3>
        <small>It writes itself as you build</small>
      </header>
      <div ref={holder} />
    </section>
  );
}
