/** One club as this browser knows it, kept up to date, and the ways of asking it something. */

import { useEffect, useRef, useState } from "preact/hooks";
import { playerName, recoveryCode } from "../../session/identity";
import { forgetProgress } from "../../session/progress";
import { api, isRefusal, type Refusal } from "../../shared/http/api";
import type { Request } from "../../shared/http/requests";
import type { ClubCommand, ClubView, Recovery } from "../../shared/protocol";
import { toast } from "../../shared/ui/toasts";
import { t, tellError } from "../../shared/words/language";

const RETRY_MS = 3000;
/** Between two answers, and longer in a fuller room, so that no phone asks at every tap of another. */
const pauseMs = (view?: ClubView) => 500 + 50 * (view?.evening?.present.length ?? 0);

/** A profile that was deleted from another device must not keep its owner out. */
export async function askClubs<T>(path: string, request: Request = {}): Promise<T> {
  const bearer = recoveryCode.peek();
  try {
    return await api<T>(`/clubs${path}`, { ...request, bearer });
  } catch (error) {
    if (!bearer || !isRefusal(error, "bad_profile")) throw error;
    recoveryCode.value = null;
    forgetProgress();
    return askClubs(path, request);
  }
}

/** A member needs a profile, and is not asked for one. */
export async function needProfile(name: string) {
  if (recoveryCode.peek()) return;
  recoveryCode.value = (await api<Recovery>("/profiles", { body: { name } })).recovery;
  playerName.value = name;
}

/** Some refusals are worded for a table. */
export function tellRefusal({ code }: Refusal): string {
  if (code === "barred" || code === "no_member" || code === "stale_prompt") return t(`club.refused.${code}`);
  return tellError(code);
}

export interface AtClub extends ClubView {
  /** The path of its requests. A member's goes on working when the link is replaced. */
  path: string;
  organiser: boolean;
  nameOf(member: number | null): string;
  /** Resolves to whether it was done. A refusal is shown. */
  send(command: ClubCommand): Promise<boolean>;
}

const pathOf = ({ you, id, link }: ClubView) => `/${you === null ? link : id}`;
const sleep = (ms: number) => new Promise((wake) => setTimeout(wake, ms));

export function useClub(key: string): { club?: AtClub; refusal?: Refusal } {
  const [view, setView] = useState<ClubView>();
  const [refusal, setRefusal] = useState<Refusal>();
  const [wakings, setWakings] = useState(0);
  const latest = useRef<ClubView>(undefined);

  function take(newer: ClubView) {
    latest.current = newer;
    setView(newer);
    setRefusal(undefined);
  }

  // A phone that slept may hold a request that will never be answered.
  useEffect(() => {
    const wake = () => document.hidden || setWakings((count) => count + 1);
    document.addEventListener("visibilitychange", wake);
    return () => document.removeEventListener("visibilitychange", wake);
  }, []);
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    async function follow() {
      for (let after = ""; !signal.aborted; ) {
        try {
          const path = latest.current ? pathOf(latest.current) : `/${key}`;
          const before = latest.current;
          const answer = await askClubs<ClubView>(`${path}?after=${after}`, { signal });
          // A command that was answered meanwhile may have brought a newer one.
          if (latest.current === before) take(answer);
          await sleep(pauseMs(latest.current));
          after = latest.current?.version ?? "";
        } catch (error) {
          if (signal.aborted) return;
          // Somebody who was removed may still look, by the link.
          if (isRefusal(error, "no_club") && latest.current && latest.current.you !== null) {
            latest.current = { ...latest.current, you: null };
          } else {
            setRefusal(error as Refusal);
            if (isRefusal(error, "no_club", "barred")) return;
            await sleep(RETRY_MS);
          }
          after = "";
        }
      }
    }
    void follow();
    return () => leaving.abort();
  }, [key, wakings, recoveryCode.value]);

  if (!view || isRefusal(refusal, "no_club", "barred")) return { refusal };
  const path = pathOf(view);
  async function send(command: ClubCommand) {
    try {
      const answer = await askClubs<ClubView | null>(path, { body: command });
      if (answer) take(answer);
      return true;
    } catch (error) {
      const taken = isRefusal(error, "name_taken") && command.type !== "join";
      toast(taken ? t("club.refused.name_taken") : tellRefusal(error as Refusal));
      return false;
    }
  }
  const nameOf = (member: number | null) =>
    member === null ? t("club.guest") : view.members[member]?.name || t("club.former_member");
  const organiser = !!view.members[view.you ?? -1]?.organiser;
  return { club: { ...view, path, organiser, nameOf, send }, refusal };
}
