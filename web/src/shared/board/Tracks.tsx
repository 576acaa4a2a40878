import { BoardBackdrop, Icon, Pile, PolicyTile, TrackerToken, VictorySeal } from "../art";
import type { Board, Party, Power, Rules } from "../protocol";
import { range } from "../range";
import { SLOTS } from "../rules";
import { classes } from "../ui/classes";
import { t } from "../words/language";
import { POWER_ICONS } from "./scene";

export const MARK_ICONS = { ...POWER_ICONS, hitler_zone: "hitlerZone", veto: "veto" } as const;

/** What can be printed in a Fascist slot. */
export type Mark = Power | "hitler_zone" | "veto";

export const markName = (mark: Mark) =>
  mark === "hitler_zone" || mark === "veto" ? t(`track.${mark}_name`) : t(`power.${mark}`);

export const explainMark = (mark: Mark, rules: Rules | null) =>
  t(`power_help.${mark}`, { merlin: `${!!rules?.merlin}` });

interface Printing {
  rules: Rules;
  /** If given, each mark is a button. */
  onExplain?(marks: Mark[]): void;
}

function Explain({ marks, onExplain }: { marks: Mark[] } & Pick<Printing, "onExplain">) {
  if (!onExplain || !marks.length) return null;
  const label = t("track.explain", { marks: marks.map(markName).join(", ") });
  return (
    <button type="button" class="explain" aria-label={label} title={label} onClick={() => onExplain(marks)} />
  );
}

/** `count` is the number of policies once the slot is filled. */
function Printed({ rules, count, onExplain }: Printing & { count: number }) {
  const power = rules.powers[count - 1];
  const zones = (["hitler_zone", "veto"] as const).filter(
    (zone) => count === Math.max(1, zone === "veto" ? rules.veto_zone : rules.hitler_zone),
  );
  return (
    <>
      {power && (
        <span class="slot-power" title={markName(power)} aria-hidden="true">
          <Icon name={MARK_ICONS[power]} />
          <span>{markName(power)}</span>
        </span>
      )}
      <span class="slot-flags" aria-hidden="true">
        {zones.map((zone) => (
          <span key={zone} title={markName(zone)}>
            <Icon name={MARK_ICONS[zone]} />
          </span>
        ))}
      </span>
      <Explain marks={power ? [power, ...zones] : zones} onExplain={onExplain} />
    </>
  );
}

export function Track({ party, enacted, ...printing }: Printing & { party: Party; enacted: number }) {
  const slots = SLOTS[party];
  const next = party === "fascist" && printing.rules.powers[enacted];
  const label = t(`track.${party}`, { count: enacted, slots });
  return (
    <div class={`track ${party}`}>
      <span
        class="track-count"
        role="img"
        aria-label={next ? `${label} ${t("track.next_power", { power: markName(next) })}` : label}
      />
      <BoardBackdrop party={party} />
      {range(slots, 1).map((count) => (
        <div key={count} class={classes("slot", count === slots && "last")}>
          {count === slots ? (
            <VictorySeal party={party} class="seal" />
          ) : (
            party === "fascist" && <Printed {...printing} count={count} />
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

export function Tracks({ board, rules, onExplain }: Printing & { board: Board }) {
  return (
    <div class="tracks">
      <Track party="liberal" enacted={board.liberal_policies} rules={rules} />
      <div class="piles">
        <CountedPile kind="draw" count={board.draw_pile} />
        <CountedPile kind="discard" count={board.discard_pile} />
      </div>
      <Track party="fascist" enacted={board.fascist_policies} rules={rules} onExplain={onExplain} />
      <div class="track-foot">
        <Tracker failures={board.tracker} loses={board.chaos_loses} />
        {(["hitler_zone", "veto"] as const).map(
          (zone) =>
            (zone === "veto" ? board.veto_unlocked : board.hitler_zone) && (
              <span key={zone} class="zone">
                <Icon name={MARK_ICONS[zone]} /> <span>{markName(zone)}</span>
                <Explain marks={[zone]} onExplain={onExplain} />
              </span>
            ),
        )}
      </div>
    </div>
  );
}
