import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../art";
import type { Sighting } from "../protocol";
import { powerShowing } from "../rules";
import { t } from "../words/language";
import { Story } from "./pieces";

type Place = "slip" | "ledger";

/** The one sighting that lies face up. The rest stay covered, since a neighbour may be looking. */
const faceUp = signal<string | null>(null);
const spot = (place: Place, { round, about }: Sighting) => `${place}:${round}:${about}`;

export const isFaceUp = (place: Place, sighting: Sighting) => faceUp.value === spot(place, sighting);

export function cover() {
  faceUp.value = null;
}

/** Shows what a power has just found, and covers up when the round moves on or the page is put away.
 * With `unseen`, the player has only just been handed the screen. */
export function useCoveredSightings(round: number, sightings: Sighting[], unseen = false) {
  const found = sightings.findLast(({ about }) => powerShowing(about));
  const known = useRef(unseen ? undefined : found?.round);
  useLayoutEffect(() => {
    const fresh = found && found.round !== known.current && found.round >= round - 1 && !document.hidden;
    known.current = found?.round;
    if (fresh) faceUp.value = spot("slip", found);
    document.addEventListener("visibilitychange", cover);
    return () => {
      document.removeEventListener("visibilitychange", cover);
      cover();
    };
  }, [round, found?.round]);
}

/** What the viewer alone saw, behind a tap. */
export function Private({ place, sighting }: { place: Place; sighting: Sighting }) {
  const shown = isFaceUp(place, sighting);
  function turn() {
    faceUp.value = shown ? null : spot(place, sighting);
  }
  return (
    <button type="button" class="private" aria-expanded={shown} onClick={turn}>
      <Icon name="private" /> {t(shown ? "ledger.private" : "ledger.uncover")}
      {shown && <Story about={sighting.about} saw={sighting.saw} />}
    </button>
  );
}
