import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

export const path = signal(location.pathname);

addEventListener("popstate", () => {
  path.value = location.pathname;
});

export function navigate(to: string) {
  if (to !== location.pathname) history.pushState({ ...history.state, voice: false }, "", to);
  path.value = location.pathname;
  scrollTo(0, 0);
}

export function Link(props: { to: string; class?: string; children: ComponentChildren }) {
  function follow(event: MouseEvent) {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.to);
  }
  return (
    <a
      href={props.to}
      class={props.class}
      aria-current={path.value === props.to ? "page" : undefined}
      onClick={follow}
    >
      {props.children}
    </a>
  );
}

export const atTable = () => /^\/tv?\/./.test(path.value);
