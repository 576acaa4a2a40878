import { useEffect, useState } from "preact/hooks";
import { lastTable, recoveryCode, tokenFor } from "../../session/identity";
import { endedAt } from "../../session/portraits";
import { storedNames } from "../../shared/browser/stored";
import { api } from "../../shared/http/api";
import { type Fetched, useFetched } from "../../shared/http/useFetched";
import type { AskForTalk, ReplayTalk } from "../../shared/protocol";
import { language } from "../../shared/words/language";

const MOST_TOKENS = 200;
const NOT_A_PLAYER: ReplayTalk = { talk: { access: "private", lines: [], left_out: 0 }, kept_days: 0 };

export type AskedTalk = Fetched<ReplayTalk> & { again(): void };

/** A replay does not name its table, or its link would be an invitation. So every token is offered. */
function tokens(path: string): string[] {
  const kept = storedNames().flatMap((name) => name.match(/^token:(.+)/)?.[1] ?? []);
  const codes = new Set([endedAt.get(path)?.match(/^\/t\/(.+)/)?.[1], lastTable.value, ...kept]);
  return [...codes].flatMap((code) => (code && tokenFor(code).value) || []).slice(0, MOST_TOKENS);
}

async function ask(path: string): Promise<ReplayTalk> {
  const body = {
    tokens: tokens(path),
    profile: recoveryCode.value,
    language: language(),
  } satisfies AskForTalk;
  if (!body.tokens.length && !body.profile) return NOT_A_PLAYER;
  return api<ReplayTalk>(`${path}/talk`, { body }).catch((refusal) => {
    if (refusal.code === "bad_profile") return NOT_A_PLAYER;
    throw refusal;
  });
}

/** Asks again when the reader comes back to the page, since somebody may have spoken or erased. */
export function useTalk(path: string): AskedTalk {
  const [asked, setAsked] = useState(0);
  const again = () => setAsked((times) => times + 1);
  useEffect(() => {
    const returned = () => document.hidden || again();
    document.addEventListener("visibilitychange", returned);
    return () => document.removeEventListener("visibilitychange", returned);
  }, []);
  return { ...useFetched(() => ask(path), [path, language(), recoveryCode.value, asked]), again };
}
