// Icons, and buttons that have one.
import type { Signal } from "@preact/signals";
import type { IconNode } from "lucide";
import { h } from "preact";

export function Icon({ of }: { of: IconNode }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}

interface Look {
  icon: IconNode;
  label: string;
  /** Shows the label, which is otherwise only a tip. */
  worded?: boolean;
  keys?: string;
  class?: string;
}

interface ButtonProps extends Look {
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
}

export function Button({ icon, label, worded, keys, pressed, ...rest }: ButtonProps) {
  return (
    <button
      {...rest}
      type="button"
      class={`tool ${rest.class ?? ""}`}
      title={keys ? `${label} (${keys})` : label}
      aria-label={label}
      aria-pressed={pressed}
    >
      <Icon of={icon} />
      {worded && <span>{label}</span>}
    </button>
  );
}

export function Toggle({ signal, ...look }: Look & { signal: Signal<boolean> }) {
  const flip = () => {
    signal.value = !signal.value;
  };
  return <Button {...look} pressed={signal.value} onClick={flip} />;
}
