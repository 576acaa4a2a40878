import { BoardBackdrop, Icon, Pile, PolicyTile, TrackerToken, VictorySeal } from "../art";
import type { Board, Party, Rules } from "../protocol";
import { range } from "../range";
import { SLOTS } from "../rules";
import { classes } from "../ui/classes";
import { t } from "../words/language";
import { POWER_ICONS } from "./scene";

/** What is printed in a Fascist slot; `count` is the number of policies once it is filled. */
function Printed({ rules, count }: { rules: Rules; count: number }) {
  const power = rules.powers[count - 1];
  return (
    <>
      {power && (
        <span class="slot-power" title={t(`power.${power}`)}>
          <Icon name={POWER_ICONS[power]} />
          <span>{t(`power.${power}`)}</span>
        </span>
      )}
      <span class="slot-flags">
        {count === Math.max(1, rules.hitler_zone) && (
          <span title={t("track.hitler_zone")}>
            <Icon name="hitlerZone" />
          </span>
        )}
        {count === Math.max(1, rules.veto_zone) && (
          <span title={t("track.veto_zone")}>
            <Icon name="veto" />
          </span>
        )}
      </span>
    </>
  );
}

export function Track({ party, enacted, rules }: { party: Party; enacted: number; rules: Rules }) {
  const slots = SLOTS[party];
  const next = party === "fascist" && rules.powers[enacted];
  const label = t(`track.${party}`, { count: enacted, slots });
  return (
    <div
      class={`track ${party}`}
      role="img"
      aria-label={next ? `${label} ${t("track.next_power", { power: t(`power.${next}`) })}` : label}
    >
      <BoardBackdrop party={party} />
      {range(slots, 1).map((count) => (
        <div key={count} class={classes("slot", count === slots && "last")}>
          {count === slots ? (
            <VictorySeal party={party} class="seal" />
          ) : (
            party === "fascist" && <Printed rules={rules} count={count} />
          )}
          {count <= enacted && (
            <PolicyTile face={party} class={classes("enacted", count === enacted && "newest")} />
          )}
        </div>
      ))}
    </div>
  );
}

function Tracker({ failures, loses }: { failures: number; loses: boolean }) {
  return (
    <div
      class="tracker"
      role="img"
      aria-label={`${t("track.tracker", { count: failures })}${loses ? ` ${t("track.chaos_loses")}` : ""}`}
    >
      <span class="tracker-name">{t("track.tracker_name")}</span>
      <span class="tracker-path" style={{ "--failures": failures }}>
        {range(SLOTS.tracker).map((step) => (
          <span key={step} class="tracker-step" />
        ))}
        <Icon name={loses ? "fascistVictory" : "chaos"} />
        <TrackerToken class="tracker-token" />
      </span>
    </div>
  );
}

function CountedPile({ kind, count }: { kind: "draw" | "discard"; count: number }) {
  const label = t(`pile.${kind}`, { count });
  return (
    <div class={`pile ${kind}`} role="img" aria-label={label} title={label}>
      <Pile kind={kind} count={count} />
      <b>{count}</b>
      <span>{t(`pile.${kind}_name`)}</span>
    </div>
  );
}

export function Tracks({ board, rules }: { board: Board; rules: Rules }) {
  return (
    <div class="tracks">
      <Track party="liberal" enacted={board.liberal_policies} rules={rules} />
      <div class="piles">
        <CountedPile kind="draw" count={board.draw_pile} />
        <CountedPile kind="discard" count={board.discard_pile} />
      </div>
      <Track party="fascist" enacted={board.fascist_policies} rules={rules} />
      <div class="track-foot">
        <Tracker failures={board.tracker} loses={board.chaos_loses} />
        {board.hitler_zone && (
          <span class="zone" title={t("track.hitler_zone")}>
            <Icon name="hitlerZone" /> <span>{t("track.hitler_zone_name")}</span>
          </span>
        )}
        {board.veto_unlocked && (
          <span class="zone" title={t("track.veto_zone")}>
            <Icon name="veto" /> <span>{t("track.veto_name")}</span>
          </span>
        )}
      </div>
    </div>
  );
}
