import { openClaims, type PickedClaim, stories } from "../../session/claims";
import type { Party, Prompt } from "../../shared/protocol";
import { t } from "../../shared/words/language";

/** Without case, accents or punctuation, since people type in a hurry. */
const plain = (text: string) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/** The game's English jargon is typed at tables of every language. */
const JARGON = { liberal: "l|b|lib|liberal|blue", fascist: "f|r|fas|fasc|fash|fascist|red" };

/** "RRB", "r r b.", "2 reds, 1 blue" and the like, and nothing else. */
function typedParties(text: string): Party[] {
  const wordsFor = (party: Party) => `${JARGON[party]}|${t(`typed.${party}`)}`.split("|").map(plain);
  const liberal = wordsFor("liberal");
  const words = [...liberal, ...wordsFor("fascist")].sort((a, b) => b.length - a.length);
  const tiles = new RegExp(`(?:([1-3]) ?x? ?)?(${words.join("|")})s?`, "g");
  const typed = plain(text.replace(/[🔴🟥]/gu, " r ").replace(/[🔵🟦]/gu, " b "));
  if (text.includes("?") || typed.replace(tiles, "").trim()) return [];
  return [...typed.matchAll(tiles)].flatMap(([, count = 1, word = ""]) =>
    Array<Party>(Number(count)).fill(liberal.includes(word) ? "liberal" : "fascist"),
  );
}

/** The newest open claim that the text spells out. Only a peek has an order. */
export function typedClaim(text: string, optional: Prompt[]): PickedClaim | undefined {
  const typed = typedParties(text);
  return openClaims(optional)
    .flatMap((prompt) => stories(prompt).map((claim) => ({ prompt, claim })))
    .find(
      ({ claim: { about, saw } }) => saw.join() === (about === "peek" ? typed : [...typed].sort()).join(),
    );
}
