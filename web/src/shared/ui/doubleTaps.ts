/** Keeps every control from taking a tap or a key that was meant for the one before it. */

/** The longest gap that systems count as a double click. */
export const DOUBLE_TAP_MS = 500;
/** On a slow link the answer to a tap comes late, just as an impatient player taps again. */
const ANSWER_MS = 3000;
const FINGER_PX = 16;
const CONTROLS = "button, a, summary, select";

/** A modal dialog makes all the others inert. */
const topLayer = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
const controls = () => [...topLayer().querySelectorAll(CONTROLS)];

/** A button with new words is a new control, even if its element is the same. */
const wordsOf = (control: Element) => (control.matches(".button") ? control.textContent : "");

function under({ clientX: x, clientY: y }: MouseEvent): Map<Element, string | null> {
  const near = controls().filter((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom) < FINGER_PX;
  });
  return new Map(near.map((control) => [control, wordsOf(control)]));
}

function ignore(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Whatever comes to lie under the last tap is disabled for a moment. */
function guardTaps() {
  const held = new Map<Element, number>();
  let last: { tap: MouseEvent; layer: Element; known: ReturnType<typeof under> } | undefined;

  function hold(control: Element) {
    clearTimeout(held.get(control));
    control.setAttribute("aria-disabled", "true");
    const release = () => held.delete(control) && control.removeAttribute("aria-disabled");
    held.set(control, setTimeout(release, DOUBLE_TAP_MS));
  }

  new MutationObserver(() => {
    if (!last || performance.now() - last.tap.timeStamp > ANSWER_MS) return;
    const now = under(last.tap);
    for (const [control, words] of now) {
      // A button sinks a little as it is pressed, which can bring it within reach of the last tap.
      const sunk = !last.known.has(control) && control.matches(":active");
      if (last.known.get(control) !== words && !sunk) hold(control);
    }
    last.known = now;
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open"],
  });

  function hear(tap: MouseEvent) {
    const { target, detail, timeStamp } = tap;
    // A click with no count came from a key.
    if (!detail || !(target instanceof Element)) return;
    const newBackdrop =
      target.matches("dialog") &&
      last &&
      target !== last.layer &&
      timeStamp - last.tap.timeStamp < DOUBLE_TAP_MS;
    if (newBackdrop || held.has(target.closest(CONTROLS) ?? target)) return ignore(tap);
    last = { tap, layer: topLayer(), known: under(tap) };
  }
  addEventListener("click", hear, true);
  // What the player scrolls to is no surprise.
  addEventListener("scroll", () => last && Object.assign(last, { known: under(last.tap) }), true);
}

/** A held key presses once, and a second press does not reach a control that the first one brought. */
function guardKeys() {
  let last: { at: number; known: Element[] } | undefined;

  function hear(event: KeyboardEvent) {
    const { key, target, repeat, timeStamp } = event;
    const control = target instanceof Element && target.closest(CONTROLS);
    if (key !== "Enter" && !(key === " " && control)) {
      last = undefined;
      return;
    }
    const early = control && last && timeStamp - last.at < DOUBLE_TAP_MS && !last.known.includes(control);
    if (repeat || early) return ignore(event);
    last = { at: timeStamp, known: controls() };
  }
  addEventListener("keydown", hear, true);
}

export function guardAgainstDoubleTaps() {
  guardTaps();
  guardKeys();
}
