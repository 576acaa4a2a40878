/** In order of preference. The desk comes before the rest of a game's screen. */
const HEADINGS = ["dialog[open] h2", ".desk h2", "main :is(h1, h2)"];

/** Brings the keyboard to what the screen is about. */
export function focusHeading() {
  const heading = HEADINGS.map((each) => document.querySelector<HTMLElement>(each)).find(Boolean);
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

/** When the focused control goes, the focus moves to a heading, which shows it to those who use keys. */
export function keepFocus() {
  let focused: Element | null = null;
  addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  for (const type of ["keydown", "pointerdown"]) {
    const note = ({ target }: Event) => {
      // A phone's own keyboard sends keys too.
      const typing =
        type === "keydown" && target instanceof HTMLInputElement && matchMedia("(hover: none)").matches;
      document.documentElement.classList.toggle("by-keyboard", type === "keydown" && !typing);
    };
    addEventListener(type, note, true);
  }
  new MutationObserver(() => {
    if (focused && !focused.isConnected && document.activeElement === document.body) focusHeading();
  }).observe(document.body, { subtree: true, childList: true });
}
