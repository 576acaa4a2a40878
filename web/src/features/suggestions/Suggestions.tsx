import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../../session/context";
import type { Suggestion } from "../../shared/protocol";
import { DOUBLE_TAP_MS } from "../../shared/ui/doubleTaps";
import { language, t } from "../../shared/words/language";

const ASK_AFTER_MS = 400;
/** After a touch, a scroll or a move of the mouse, the player is taken to be choosing for this long. */
const CHOOSING_MS = 2000;
const NONE: Suggestion[] = [];

/** Asks at once, and again when the moment or the talk has changed. */
function useOffered(about: number | null): Suggestion[] {
  const { chatter, board, chat, events, online, held } = useTable();
  const offered = chatter.suggestions.value.get(about) ?? NONE;
  const claims = events.filter(({ type }) => type === "claimed").length;
  useEffect(() => {
    // The server would answer for the game as it is after the scenes.
    if (held) return undefined;
    const asking = setTimeout(() => chatter.ask(about), offered.length ? ASK_AFTER_MS : 0);
    return () => clearTimeout(asking);
  }, [board?.round, board?.phase, claims, chat, online, held, language()]);
  useEffect(() => () => chatter.offer({ about, items: NONE }), []);
  return offered;
}

/** The first place in the row that has moved within the last moment. The desk can move the whole row. */
function useMoves(box: RefObject<HTMLElement | null>) {
  const [movedFrom, setMovedFrom] = useState(Infinity);
  const settling = useRef<number>(undefined);
  function moved(place: number) {
    setMovedFrom((from) => Math.min(from, place));
    clearTimeout(settling.current);
    settling.current = setTimeout(() => setMovedFrom(Infinity), DOUBLE_TAP_MS);
  }
  useEffect(() => {
    const around = box.current?.closest(".table-talk");
    let top: number | undefined;
    const observer = new ResizeObserver(() => {
      const before = top;
      top = box.current?.getBoundingClientRect().top;
      if (top !== before) moved(0);
    });
    if (around) observer.observe(around);
    return () => observer.disconnect();
  }, []);
  return { movedFrom, moved };
}

/** One tap says it, so none moves while the player is choosing, and one that has just moved takes no tap. */
export function Suggestions({ about, onSaid }: { about: number | null; onSaid?(): void }) {
  const { send, held: inScene } = useTable();
  const offered = useOffered(about);
  const box = useRef<HTMLFieldSetElement>(null);
  const touchedAt = useRef(-Infinity);
  const [shown, setShown] = useState(NONE);
  const { movedFrom, moved } = useMoves(box);
  const [said, setSaid] = useState<Suggestion>();

  useEffect(() => {
    let waiting: number | undefined;
    function show() {
      const tabbedTo = !said && box.current?.querySelector(":focus-visible");
      if (shown.length && (tabbedTo || performance.now() - touchedAt.current < CHOOSING_MS)) {
        waiting = setTimeout(show, DOUBLE_TAP_MS);
        return;
      }
      const changed = offered.findIndex(({ text }, place) => text !== shown[place]?.text);
      setShown(offered);
      setSaid(undefined);
      if (changed >= 0) moved(changed);
      if (changed === 0) box.current?.scrollTo(0, 0);
    }
    if (offered !== shown && !inScene) show();
    return () => clearTimeout(waiting);
  }, [offered, said, inScene]);

  async function say(item: Suggestion) {
    setSaid(item);
    if (await send({ type: "say", phrase: item.phrase, to: item.to })) onSaid?.();
    else setSaid(undefined);
  }
  function touch() {
    touchedAt.current = performance.now();
  }

  return (
    <fieldset
      ref={box}
      class="suggestions"
      aria-label={t("seat.say")}
      onPointerDown={touch}
      onPointerMove={touch}
      onTouchMove={touch}
      onWheel={(event) => {
        touch();
        // A mouse has no way to scroll sideways.
        event.currentTarget.scrollLeft += event.deltaY;
      }}
    >
      {shown.map((item, place) => {
        const held = place >= movedFrom || item === said;
        return (
          <button
            key={item.text}
            type="button"
            style={{ "--letters": item.text.length }}
            aria-disabled={held}
            onClick={() => held || say(item)}
          >
            {item.text}
          </button>
        );
      })}
    </fieldset>
  );
}
