import type { SeatInfo } from "../../shared/protocol";
import { t } from "../../shared/words/language";

/** In the order of the portraits, as in the server's talk/characters.py. */
const CHARACTERS = [
  "bruno",
  "agathe",
  "dietmar",
  "elsa",
  "ferdi",
  "greta",
  "hugo",
  "irma",
  "jakob",
  "kaethe",
  "lorenz",
  "mina",
] as const;

export function Temperament({ of: { bot, portrait } }: { of: SeatInfo }) {
  const character = CHARACTERS[portrait];
  return bot && character ? <i class="temperament">{t(`character.${character}`)}</i> : null;
}
