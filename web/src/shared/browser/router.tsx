import { batch, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { serverless } from "./site";

export const path = signal("/");
/** A link that differs only here loads no new page. */
export const hash = signal("");

/** A file server knows one page only, so a static site has its whole address after the `#`. */
const hrefOf = (to: string) => (serverless ? `#${to}` : to);

function readAddress() {
  // A messenger may escape the second `#`.
  const address = serverless ? location.hash.slice(1).replace("%23", "#") : location.pathname + location.hash;
  const [before, ...after] = address.split("#");
  batch(() => {
    path.value = before || "/";
    hash.value = after.length ? `#${after.join("#")}` : "";
  });
}

readAddress();
addEventListener("popstate", readAddress);

export function navigate(to: string) {
  if (to !== path.peek() + hash.peek()) history.pushState({ ...history.state, voice: false }, "", hrefOf(to));
  readAddress();
  scrollTo(0, 0);
}

export function Link(props: { to: string; class?: string; current?: boolean; children: ComponentChildren }) {
  function follow(event: MouseEvent) {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.to);
  }
  return (
    <a
      href={hrefOf(props.to)}
      class={props.class}
      aria-current={(props.current ?? path.value === props.to) ? "page" : undefined}
      onClick={follow}
    >
      {props.children}
    </a>
  );
}

export const atTable = () => /^\/tv?\/./.test(path.value);
