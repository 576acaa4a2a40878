import { useState } from "preact/hooks";
import { MAX_PLAYERS, MIN_PLAYERS, type Way } from "../../shared/protocol";
import { range } from "../../shared/range";
import { Confirmation, ConfirmButton } from "../../shared/ui/ConfirmButton";
import { Button, Form, Select } from "../../shared/ui/controls";
import { useRequest } from "../../shared/ui/useRequest";
import { t } from "../../shared/words/language";
import { NameForm } from "./pieces";
import type { AtClub } from "./useClub";

const WAYS: Way[] = ["phones", "one_phone", "box"];
const MOST_ROUNDS = 10;
const numbers = (from: number, to: number) =>
  range(to - from + 1, from).map((one) => [one, `${one}`] as const);

function RollCall({ club }: { club: AtClub }) {
  const [open, setOpen] = useState(false);
  const present = club.evening?.present ?? [];
  const members = [...club.members.entries()].filter(([, one]) => one.membership === "member");
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t("club.roll_call")}</summary>
      {open && (
        <div class="stack">
          <div class="row">
            {members.map(([member, { name }]) => (
              <Button
                key={member}
                look="small"
                pressed={present.includes(member)}
                onClick={() => club.send({ type: "attend", member, here: !present.includes(member) })}
              >
                <bdi>{name}</bdi>
              </Button>
            ))}
          </div>
          <NameForm
            label={t("club.without_phone")}
            action={t("club.add")}
            onSubmit={(name) => club.send({ type: "add_member", name })}
          />
        </div>
      )}
    </details>
  );
}

function NewTournament({ club }: { club: AtClub }) {
  const [rounds, setRounds] = useState(3);
  const [final_seats, setSeats] = useState(7);
  return (
    <details>
      <summary>{t("club.hold_tournament")}</summary>
      <Form
        class="stack narrow"
        onSubmit={() => club.send({ type: "begin_tournament", rounds, final_seats })}
      >
        <Select
          label={t("club.rounds")}
          value={rounds}
          choices={numbers(1, MOST_ROUNDS)}
          onChange={setRounds}
        />
        <Select
          label={t("club.final_seats")}
          value={final_seats}
          choices={numbers(MIN_PLAYERS, MAX_PLAYERS)}
          onChange={setSeats}
        />
        <p class="hint">{t("club.tie_breaks")}</p>
        <Button>{t("club.begin_tournament")}</Button>
      </Form>
    </details>
  );
}

function Seating({ club }: { club: AtClub }) {
  const { round = 0, tables = [], present = [], tournament, way: lastWay = "phones" } = club.evening ?? {};
  const [chosen, setWay] = useState<Way>();
  const [asking, setAsking] = useState(false);
  const { run } = useRequest();
  const way = chosen ?? lastWay;
  const waiting = tables.filter(({ score }) => !score).length;
  const again = waiting > 0 && waiting === tables.length;
  const tooFew = present.length < (way === "box" ? MIN_PLAYERS : 2);
  const bots = MIN_PLAYERS - present.length;
  const label = t(
    again
      ? "club.seat_again"
      : round === tournament?.rounds
        ? "club.seat_final"
        : round
          ? "club.seat_next"
          : "club.seat",
  );
  const seat = (anyway: boolean) =>
    run(() => club.send({ type: "seat_round", after: tables[0]?.code ?? "", way, anyway }));
  return (
    <div class="club-seating">
      <Select
        label={t("club.way")}
        value={way}
        choices={WAYS.map((one) => [one, t(`club.way.${one}`)])}
        onChange={setWay}
      />
      <Button
        look={waiting ? "small" : "primary"}
        disabled={tooFew}
        onClick={() => (waiting ? setAsking(true) : seat(false))}
      >
        {label}
      </Button>
      {tooFew && <p class="hint">{t("error.too_few_here")}</p>}
      {!tooFew && bots > 0 && <p class="hint">{t("club.bots_will_sit", { count: bots })}</p>}
      {asking && (
        <Confirmation
          label={label}
          consequence={t("club.still_playing", { count: waiting })}
          onConfirm={() => seat(true)}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

/** What an organiser does on an evening. */
export function Organising({ club }: { club: AtClub }) {
  const tournament = club.evening?.tournament;
  return (
    <section class="card stack" aria-label={t("club.organiser")}>
      {!tournament?.over && <Seating club={club} />}
      <RollCall club={club} />
      {!tournament && <NewTournament club={club} />}
      {club.evening && (
        <div class="row">
          <ConfirmButton
            look="small"
            label={t("club.end_evening")}
            consequence={t(
              tournament && !tournament.over ? "club.end_tournament_means" : "club.end_evening_means",
            )}
            onConfirm={() => club.send({ type: "end_evening" })}
          />
        </div>
      )}
    </section>
  );
}
