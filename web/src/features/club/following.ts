/** Takes a phone to its table when a round is seated. */

import { useEffect } from "preact/hooks";
import { clubTonight } from "../../session/club";
import { tokenFor } from "../../session/identity";
import { navigate } from "../../shared/browser/router";
import { isRefusal } from "../../shared/http/api";
import type { Admitted, ClaimSeat } from "../../shared/protocol";
import { toast } from "../../shared/ui/toasts";
import { t } from "../../shared/words/language";
import { type AtClub, askClubs, useClub } from "./useClub";

/** A device on which its owner did not say "I'm here" lets the one on which they did go first. */
const YIELD_MS = 2500;
const RETRY_MS = 3000;

export async function goToTable(club: AtClub, code: string, anyway = true) {
  try {
    const body: ClaimSeat = { code, anyway };
    tokenFor(code).value ??= (await askClubs<Admitted>(`${club.path}/seat`, { body })).token;
  } catch (error) {
    // Whoever has left the table comes in by its door.
    if (!anyway || !isRefusal(error, "not_seated")) throw error;
  }
  showTable(club, code, `/t/${code}`);
}

/** In a room, people have to find their chairs too. */
function showTable(club: AtClub, code: string, path: string) {
  if (location.pathname !== path) navigate(path);
  const place = club.evening?.tables.findIndex((table) => table.code === code) ?? 0;
  toast(t("club.you_sit_at", { number: place + 1 }));
}

export function useFollowing(club: AtClub | undefined) {
  const you = club?.you ?? -1;
  const here = !!club?.evening?.present.includes(you);
  const table = club?.evening?.tables.find(({ members, score }) => !score && members.includes(you));
  const code = table?.code;
  useEffect(() => {
    if (!club) return undefined;
    const known = clubTonight.peek()?.club === club.id ? clubTonight.peek() : null;
    if (!here) {
      if (known) clubTonight.value = null;
      return undefined;
    }
    const tonight = known ?? { club: club.id, tapped: false, went: "" };
    clubTonight.value = tonight;
    if (!code || code === tonight.went) return undefined;
    let waiting: number;
    const went = () => {
      clubTonight.value = { ...tonight, went: code };
    };
    if (!table.own_devices.includes(you)) {
      showTable(club, code, `/clubs/${club.link}`);
      return went();
    }
    // A table with one device may be under way on somebody else's.
    const anyway = tonight.tapped && table.own_devices.length > 1;
    const go = () =>
      goToTable(club, code, anyway).then(went, (error) => {
        if (isRefusal(error, "offline", "unavailable", "rate_limited")) waiting = setTimeout(go, RETRY_MS);
        else went();
      });
    waiting = setTimeout(go, tonight.tapped ? 0 : YIELD_MS);
    return () => clearTimeout(waiting);
  }, [club?.id, here, code]);
}

/** On any screen but the club's own and a game under way. */
export function Follower({ id }: { id: string }) {
  const { club, refusal } = useClub(id);
  useFollowing(club);
  useEffect(() => {
    if (isRefusal(refusal, "no_club", "barred")) clubTonight.value = null;
  }, [refusal]);
  return null;
}
