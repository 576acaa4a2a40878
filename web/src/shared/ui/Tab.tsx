import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../art";

interface Props {
  icon: IconName;
  label: string;
  current?: boolean;
  class?: string;
  onClick(): void;
  children?: ComponentChildren;
}

export function Tab({ icon, label, current, class: look = "", onClick, children }: Props) {
  return (
    <button type="button" class={`tab ${look}`} aria-pressed={current} onClick={onClick}>
      <Icon name={icon} />
      {label}
      {children}
    </button>
  );
}
