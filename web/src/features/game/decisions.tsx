/** The pieces that a prompt puts on the desk. Each offers exactly the actions that were sent. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useGame } from "../../session/context";
import { Icon, PolicyTile } from "../../shared/art";
import { Candidates } from "../../shared/board/Candidates";
import { Tiles } from "../../shared/board/pieces";
import type { Action, Prompt } from "../../shared/protocol";
import { HAND_SIZE } from "../../shared/protocol";
import { range } from "../../shared/range";
import { Button } from "../../shared/ui/controls";
import { useRequest } from "../../shared/ui/useRequest";
import { t } from "../../shared/words/language";
import type { Picking } from "./picking";

function Confirm({ prompt, action, label }: { prompt: Prompt; action: Action | undefined; label: string }) {
  const { act } = useGame();
  const { busy, run } = useRequest();
  return (
    <Button
      look={action?.type === "execute" || action?.type === "assassinate" ? "danger" : "primary"}
      disabled={!action}
      busy={busy}
      onClick={() => action && run(() => act(prompt, action))}
    >
      {label}
    </Button>
  );
}

function PickSeat({ picking: { prompt, seats, picked, pick } }: { picking: Picking }) {
  const { table, name } = useGame();
  const label = picked ? t(`do.${picked.type}`, { name: name(picked.target) }) : t("do.pick_seat");
  return (
    <>
      <Candidates players={table.seats} seats={seats} picked={picked?.target} onPick={pick} />
      <div class="confirm">
        <Confirm prompt={prompt} action={picked} label={label} />
      </div>
    </>
  );
}

function Hand({ prompt, verb }: { prompt: Prompt; verb: "discard" | "enact" }) {
  const { secrets } = useGame();
  const [chosen, setChosen] = useState<number | "veto" | null>(null);
  const hand = secrets?.hand ?? [];
  const veto = prompt.actions.find(({ type }) => type === "propose_veto");
  const party = typeof chosen === "number" ? hand[chosen] : undefined;
  const action =
    chosen === "veto" ? veto : prompt.actions.find((offer) => "policy" in offer && offer.policy === party);
  const label = party
    ? t(`do.${verb}`, { party })
    : t(chosen === "veto" ? "do.propose_veto" : "do.pick_tile");
  return (
    <div class={`choices hand ${verb}`}>
      {hand.map((policy, index) => (
        <button
          key={index}
          type="button"
          class="piece tile"
          style={{ "--dealt": index }}
          aria-label={t("tile.named", { party: policy })}
          aria-pressed={chosen === index}
          onClick={() => setChosen(index)}
        >
          <PolicyTile face={policy} label={t(`tile.${policy}`)} />
          {chosen === index && <Icon name={verb === "discard" ? "close" : "check"} class="verdict" />}
        </button>
      ))}
      {veto && (
        <button
          type="button"
          class="piece veto"
          aria-pressed={chosen === "veto"}
          onClick={() => setChosen("veto")}
        >
          <Icon name="veto" />
          {t("track.veto_name")}
        </button>
      )}
      <Confirm prompt={prompt} action={action} label={label} />
    </div>
  );
}

function VetoAnswer({ prompt }: { prompt: Prompt }) {
  const { secrets, board } = useGame();
  const [chosen, setChosen] = useState<Action>();
  const passed = secrets?.sightings.find(
    ({ round, about }) => round === board.round && about === "chancellor_hand",
  );
  return (
    <>
      <div class="confirm">
        {passed && <Tiles of={passed.saw} />}
        {prompt.actions.map(
          (action) =>
            action.type === "answer_veto" && (
              <Button
                key={action.agree}
                look="small"
                pressed={chosen?.type === "answer_veto" && chosen.agree === action.agree}
                onClick={() => setChosen(action)}
              >
                {t(action.agree ? "do.agree_veto" : "do.refuse_veto")}
              </Button>
            ),
        )}
      </div>
      <div class="confirm">
        <Confirm prompt={prompt} action={chosen} label={t("confirm")} />
      </div>
    </>
  );
}

function Peek({ prompt }: { prompt: Prompt }) {
  return (
    <div class="choices hand">
      {range(HAND_SIZE).map((index) => (
        <span key={index} class="piece tile" style={{ "--dealt": index }}>
          <PolicyTile face="back" />
        </span>
      ))}
      <Confirm prompt={prompt} action={prompt.actions[0]} label={t("do.peek")} />
    </div>
  );
}

function TopTile({ prompt }: { prompt: Prompt }) {
  const { secrets } = useGame();
  const [chosen, setChosen] = useState<Action>();
  const [tile] = secrets?.sightings.findLast(({ about }) => about === "top_tile")?.saw ?? [];
  return (
    <div class="choices hand">
      {tile && (
        <span class="piece tile" role="img" aria-label={t("tile.named", { party: tile })}>
          <PolicyTile face={tile} label={t(`tile.${tile}`)} />
        </span>
      )}
      {prompt.actions.map(
        (action) =>
          action.type === "keep_or_drop" && (
            <Button
              key={action.drop}
              look="small"
              pressed={chosen?.type === "keep_or_drop" && chosen.drop === action.drop}
              onClick={() => setChosen(action)}
            >
              {t(action.drop ? "do.drop" : "do.keep")}
            </Button>
          ),
      )}
      <Confirm prompt={prompt} action={chosen} label={t("confirm")} />
    </div>
  );
}

export function Decision({ prompt, picking }: { prompt: Prompt; picking: Picking | null }): VNode | null {
  const type = prompt.actions[0]?.type;
  switch (type) {
    case "nominate":
    case "investigate":
    case "call_special_election":
    case "execute":
    case "show_loyalty":
    case "assassinate":
      return picking && <PickSeat picking={picking} />;
    case "discard":
      return <Hand prompt={prompt} verb="discard" />;
    case "enact":
    case "propose_veto":
      return <Hand prompt={prompt} verb="enact" />;
    case "answer_veto":
      return <VetoAnswer prompt={prompt} />;
    case "keep_or_drop":
      return <TopTile prompt={prompt} />;
    case "peek":
      return <Peek prompt={prompt} />;
    // Ballots and claims can be optional too, so the desk draws those itself.
    case "vote":
    case "claim":
    case undefined:
      return null;
  }
}
