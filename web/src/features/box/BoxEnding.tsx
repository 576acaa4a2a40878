import { useState } from "preact/hooks";
import { deviceId } from "../../session/identity";
import { SuspicionChart } from "../../shared/board/SuspicionChart";
import { Verdicts } from "../../shared/board/Verdicts";
import { Highlights, Victory } from "../../shared/board/Victory";
import { api } from "../../shared/http/api";
import { useFetched } from "../../shared/http/useFetched";
import type { BoxReplay, Role } from "../../shared/protocol";
import { ConfirmButton } from "../../shared/ui/ConfirmButton";
import { Button, Form, Select } from "../../shared/ui/controls";
import { tellHighlight } from "../../shared/words/highlights";
import { t } from "../../shared/words/language";
import { Lazy } from "../Lazy";
import { Scores } from "../members/Scores";
import { Undo } from "./Recorder";
import { useBox } from "./useBox";

/** Nobody scrolls a TV. */
const TV_HIGHLIGHTS = 3;

function Unmasking() {
  const { box, scene, record } = useBox();
  // Whoever is not named is a plain Liberal.
  const cards = box.cards.filter((role) => role !== "liberal");
  const [holders, setHolders] = useState(
    cards.map((role) => (role === "hitler" ? (box.question?.seat ?? null) : null)),
  );
  const roles = scene.players.map((_, seat): Role => cards[holders.indexOf(seat)] ?? "liberal");
  const [named, setNamed] = useState<number | null>(null);
  const guessed = !!box.outcome || named !== null;
  const seats = [[null, "–"] as const, ...scene.players.map(({ name }, seat) => [seat, name] as const)];
  const give = (card: number, seat: number | null) =>
    setHolders(holders.map((holder, at) => (at === card ? seat : holder === seat ? null : holder)));
  return (
    <Form class="card paper stack" onSubmit={() => record({ type: "unmasked", roles, named })}>
      {!box.outcome && (
        <Select<number | null> label={t("box.named")} value={named} choices={seats} onChange={setNamed} />
      )}
      {guessed && <h3>{t("box.ask.unmasked")}</h3>}
      {(guessed ? cards : []).map((role, card) => (
        <Select<number | null>
          key={card}
          label={t(`role.${role}`)}
          value={holders[card] ?? null}
          choices={seats}
          onChange={(seat) => give(card, seat)}
        />
      ))}
      <Button look="primary" disabled={holders.includes(null) || !guessed}>
        {t("confirm")}
      </Button>
    </Form>
  );
}

function Story({ roles }: { roles: Role[] }) {
  const { table, box, scene, name, token, tv } = useBox();
  const bearer = token ?? deviceId();
  const replay = useFetched(
    () => api<BoxReplay>(`/tables/${table.code}/box`, { bearer }),
    [roles.join()],
  ).value;
  return (
    <>
      {replay && (
        <Highlights
          of={replay.highlights}
          most={tv ? TV_HIGHLIGHTS : undefined}
          players={scene.players}
          tell={(one) => tellHighlight(one, name)}
        />
      )}
      <div class="box-charts">
        <div class="card paper">
          {replay && (
            <SuspicionChart
              suspicion={replay.suspicion}
              players={scene.players}
              roles={roles}
              round={box.board.round}
            />
          )}
        </div>
        <div class="card paper">
          <Scores />
        </div>
      </div>
    </>
  );
}

export function BoxEnding() {
  const { table, box, scene, you, send } = useBox();
  const { outcome } = box;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a watcher has nothing else here to scroll by
    <div class="stack" tabIndex={0}>
      {outcome ? <Victory outcome={outcome} /> : <h2 class="card paper">{t("box.assassination")}</h2>}
      {outcome && <Verdicts outcome={outcome} scene={scene} />}
      {box.question ? (
        you.host ? (
          <Unmasking />
        ) : (
          outcome && <p class="card paper">{t("box.ask.unmasked")}</p>
        )
      ) : (
        <Story roles={outcome?.roles ?? []} />
      )}
      {!box.question && table.club && <Lazy feature="club">{({ BackToClub }) => <BackToClub />}</Lazy>}
      {you.host && (
        <div class="confirm">
          <Undo />
          {!box.question && (
            <>
              <ConfirmButton
                look="small"
                label={t("ending.change")}
                consequence={t("box.leave_story")}
                onConfirm={() => send({ type: "rematch" })}
              />
              <ConfirmButton
                look="primary"
                label={t("ending.again")}
                consequence={t("box.leave_story")}
                onConfirm={() => send({ type: "start" })}
              />
            </>
          )}
        </div>
      )}
    </div>
  );
}
