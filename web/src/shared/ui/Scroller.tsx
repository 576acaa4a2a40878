import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const NEAR_END_PX = 48;

interface Props {
  label: string;
  /** Keeps the newest line in sight, unless the reader has scrolled back. */
  follow?: boolean;
  children: ComponentChildren;
}

export function Scroller({ label, follow, children }: Props) {
  const box = useRef<HTMLElement>(null);
  const atEnd = useRef(true);
  useLayoutEffect(() => {
    if (follow && atEnd.current) box.current?.scrollTo(0, box.current.scrollHeight);
  });
  return (
    <section
      ref={box}
      class="scroller"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        atEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
      }}
    >
      {children}
    </section>
  );
}
