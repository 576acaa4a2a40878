import { useTable } from "../../session/context";
import { isolate, listOf, t } from "../../shared/words/language";
import { noMicrophone, terms, unreachable } from "./state";

export function useNamesOf(members: number[]): string {
  const { seats, watchers } = useTable().table;
  return listOf(
    [...seats, ...watchers].flatMap(({ member, name }) => (members.includes(member) ? isolate(name) : [])),
  );
}

/** What is wrong and what to do about it, the worst first. */
export function useTroubles(): string[] {
  const { options } = useTable().table;
  const names = useNamesOf(unreachable.value);
  const { refusal, ice_servers = [] } = terms.value ?? {};
  const relayed = ice_servers.some(({ credential }) => credential);
  return [
    refusal && t(`voice.${refusal}`),
    names && t(relayed ? "voice.blocked" : "voice.unreachable", { names }),
    noMicrophone.value && t("voice.no_microphone"),
    options.anonymous && t("voice.anonymous"),
  ].filter((trouble) => typeof trouble === "string" && trouble !== "") as string[];
}
