import en from "generated:en";
import { namer } from "../src/shared/board/scene";
import { wording } from "../src/shared/words/language";

wording.value = { code: "en", messages: en };

export const NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli"];
export const seats = NAMES.map((name, seat) => ({ name, portrait: seat }));
export const name = namer(seats);

export const notice = (kind: string, name = "Ada") => ({ type: "notice", kind, name, other: null });
export const message = (text: string | null, phrase = null) => ({ type: "message", member: 1, text, phrase });
export const shuffled = { type: "shuffled", deck: null };
export const nominated = { type: "nominated", president: 0, chancellor: 1 };

export const update = (fields = {}) => ({
  type: "state",
  full: false,
  prompt: null,
  outcome: null,
  seconds_left: null,
  ...fields,
});

export const full = (fields = {}) =>
  update({
    full: true,
    table: { code: "ABCDE", game: 1, seats },
    you: { seat: 0 },
    board: null,
    optional: [],
    rounds: [],
    events: [],
    chat: [],
    ...fields,
  });
