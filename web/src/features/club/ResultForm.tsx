import { useState } from "preact/hooks";
import { randomId } from "../../session/identity";
import {
  type GameView,
  MAX_PLAYERS,
  MIN_PLAYERS,
  type Reason,
  type ScoredSeat,
  type TableView,
} from "../../shared/protocol";
import { range } from "../../shared/range";
import { USUAL_ROLES } from "../../shared/rules";
import { Button, Form, Select } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { t } from "../../shared/words/language";
import type { AtClub } from "./useClub";

const GUEST: ScoredSeat = { member: null, role: "liberal", bot: false };
const ENDINGS: Reason[] = ["liberal_policies", "hitler_executed", "fascist_policies", "hitler_elected"];
type Who = number | "guest" | "bot";

interface Props {
  club: AtClub;
  /** To correct. */
  game?: GameView;
  /** Whose result it is. */
  table?: TableView;
  onClose(): void;
}

function firstSeats({ game, table }: Props): ScoredSeat[] {
  if (!table) return game?.score.seats ?? range(MIN_PLAYERS).map(() => GUEST);
  const bots = range(table.bots).map(() => ({ ...GUEST, bot: true }));
  return [...table.members.map((member) => ({ ...GUEST, member })), ...bots];
}

/** For a game that no table recorded, or recorded wrongly. */
export function ResultForm(props: Props) {
  const { club, game, table, onClose } = props;
  // Made once, so that sending it twice enters one game.
  const [id] = useState(() => game?.id ?? randomId());
  const [seats, setSeats] = useState(() => firstSeats(props));
  const [reason, setReason] = useState<Reason>(game?.score.reason ?? "liberal_policies");
  const change = (place: number, to: Partial<ScoredSeat>) =>
    setSeats(seats.map((seat, at) => (at === place ? { ...seat, ...to } : seat)));
  const members = [...club.members.keys()]
    .filter((one) => club.members[one]?.membership === "member" || seats.some(({ member }) => member === one))
    .map((one) => [one, club.nameOf(one)] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  // A variant's roles and ending are offered only for a game that had them.
  const roles = [...new Set([...USUAL_ROLES, ...(game?.score.seats.map(({ role }) => role) ?? [])])];
  const reasons = [...new Set([...ENDINGS, game?.score.reason ?? reason])];
  const save = async () =>
    (await club.send({ type: "enter_result", id, score: { seats, reason }, table: table?.code })) &&
    onClose();
  return (
    <Dialog title={t(game ? "club.correct" : "club.enter_result")} onClose={onClose}>
      <Form class="stack" onSubmit={save}>
        <Select
          label={t("column.players")}
          value={seats.length}
          choices={range(MAX_PLAYERS - MIN_PLAYERS + 1, MIN_PLAYERS).map((count) => [count, `${count}`])}
          onChange={(count) => setSeats(range(count).map((place) => seats[place] ?? GUEST))}
        />
        <p class="hint">{t("club.roles_dealt", { count: Math.floor((seats.length - 3) / 2) })}</p>
        {seats.map(({ member, role, bot }, place) => (
          <div key={place} class="result-seat">
            <Select<Who>
              label={t("party.player", { number: place + 1 })}
              value={member ?? (bot ? "bot" : "guest")}
              choices={[["guest", t("club.guest")], ["bot", t("club.bot")], ...members]}
              onChange={(who) =>
                change(place, { member: typeof who === "number" ? who : null, bot: who === "bot" })
              }
            />
            <Select
              label={t("club.role_of", { number: place + 1 })}
              value={role}
              choices={roles.map((one) => [one, t(`role.${one}`)])}
              onChange={(chosen) => change(place, { role: chosen })}
            />
          </div>
        ))}
        <div class="result-ending">
          <Select
            label={t("column.result")}
            value={reason}
            choices={reasons.map((one) => [one, t(`reason.${one}`)])}
            onChange={setReason}
          />
        </div>
        <p class="hint">{t("club.all_will_see")}</p>
        <Button look="primary">{t("club.save")}</Button>
      </Form>
    </Dialog>
  );
}
