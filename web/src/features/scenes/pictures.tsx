import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTable } from "../../session/context";
import { Ballot, CloseUp, Envelope, Icon, type IconName, PolicyTile, RoleCard } from "../../shared/art";
import { explainMark, MARK_ICONS, type Mark, markName } from "../../shared/board/Tracks";
import { type Outcome, type Party, ROLES } from "../../shared/protocol";
import { classes } from "../../shared/ui/classes";
import { tally } from "../../shared/words/events";
import { t } from "../../shared/words/language";
import type { Playing } from "./director";
import { ballotOrder, unmaskingOrder } from "./script";

type Table = ReturnType<typeof useTable>;

/** The words of a scene that asks, explains or unmasks. The announcer reads all other news. */
export function spokenLine({ scene, beat }: Playing, { table, name }: Table): string | null {
  const { kind, event, hit } = scene;
  const found = `${hit}`;
  if (kind === "question") {
    const chancellor = { name: name(scene.seat), found };
    return t(beat < 2 ? "scene.are_you_hitler" : "scene.is_hitler", chancellor);
  }
  if (event.type === "executed")
    return beat < 3 ? null : t("scene.was_hitler", { name: name(event.target), found });
  if (event.type === "assassinated")
    return t(beat < 2 ? "scene.are_you_merlin" : "scene.is_merlin", { name: name(event.target), found });
  if (kind === "hitler_zone" || kind === "veto_zone") return t(`scene.${kind}`);
  if (event.type === "power_granted" && scene.tense) return explainMark(event.power, table.rules);
  if (event.type === "ended") {
    const { roles } = event.outcome;
    const seat = unmaskingOrder(roles)[beat - 2];
    const role = roles[seat ?? -1];
    return role ? `${name(seat ?? null)}: ${t(`role.${role}`)}` : null;
  }
  return null;
}

function Stamp({ icon, tone, children }: { icon?: IconName; tone?: string; children: ComponentChildren }) {
  return (
    <b class={classes("scene-stamp", tone)}>
      {icon && <Icon name={icon} />} {children}
    </b>
  );
}

/** Everybody who takes part, each with a piece that lies before them. */
function Row({ seats, piece }: { seats: number[]; piece(seat: number): ComponentChildren }) {
  const { table } = useTable();
  const count = seats.length;
  return (
    <span
      class="scene-row"
      style={{
        "--wide": count,
        "--narrow": count === 9 || count < 7 ? 3 : 4,
      }}
    >
      {seats.map((seat, place) => (
        <span key={seat} class="scene-seat" style={{ "--place": place }}>
          <span class="face">
            <CloseUp index={table.seats[seat]?.portrait ?? 0} />
          </span>
          <bdi>{table.seats[seat]?.name}</bdi>
          {piece(seat)}
        </span>
      ))}
    </span>
  );
}

function Ballots({
  ballots,
  elected,
  beat,
}: {
  ballots: (boolean | null)[];
  elected: boolean;
  beat: number;
}) {
  const order = ballotOrder(ballots);
  const turned = order.slice(0, beat);
  const { ja, nein } = tally(turned.map((seat) => ballots[seat] ?? null));
  return (
    <>
      <Row
        seats={[...order].sort((a, b) => a - b)}
        piece={(seat) =>
          turned.includes(seat) ? (
            <span key="face" class="turns">
              <Ballot face={ballots[seat] ? "ja" : "nein"} />
            </span>
          ) : (
            <Ballot key="back" face="back" />
          )
        }
      />
      <span class="scene-verdict">
        {beat > order.length ? (
          <Stamp tone={elected ? "elected" : "rejected"}>
            {t(elected ? "scene.elected" : "scene.rejected")} {ja}:{nein}
          </Stamp>
        ) : (
          <b class="scene-count">
            {ja}:{nein}
          </b>
        )}
      </span>
    </>
  );
}

const FLYING = 3;

/** It turns over, and then flies to its slot, if the tracks are in sight. */
function Tile({ policy, beat }: { policy: Party; beat: number }) {
  const { board } = useTable();
  const tile = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const slot = document.querySelectorAll(`.track.${policy} .slot`)[board?.[`${policy}_policies`] ?? 0];
    if (beat !== FLYING || !slot || !tile.current) return;
    const [from, to] = [tile.current.getBoundingClientRect(), slot.getBoundingClientRect()];
    const [x, y] = [
      to.x + to.width / 2 - from.x - from.width / 2,
      to.y + to.height / 2 - from.y - from.height / 2,
    ];
    tile.current.style.transform = `translate(${x}px, ${y}px) scale(${to.height / from.height})`;
  }, [beat]);
  return (
    <span ref={tile} class={classes("scene-tile", beat >= FLYING && "flying", beat > FLYING && "laid")}>
      {beat < 2 ? (
        <PolicyTile key="back" face="back" />
      ) : (
        <span key="face" class="turns">
          <PolicyTile face={policy} label={t(`role.${policy}`)} />
        </span>
      )}
    </span>
  );
}

function Unlocked({ mark, children }: { mark: Mark; children: ComponentChildren }) {
  return (
    <>
      <Stamp icon={MARK_ICONS[mark]}>{markName(mark)}</Stamp>
      <span class="scene-note paper">{children}</span>
    </>
  );
}

function Spotlight({
  seat,
  mark,
  children,
}: {
  seat: number | null;
  mark?: string;
  children: ComponentChildren;
}) {
  const { table } = useTable();
  return (
    <>
      <span class={classes("face scene-spotlight", mark)}>
        <CloseUp index={table.seats[seat ?? -1]?.portrait ?? 0} />
      </span>
      <span class="scene-verdict">{children}</span>
    </>
  );
}

function Unmasking({ outcome: { roles, winner }, beat }: { outcome: Outcome; beat: number }) {
  const turned = unmaskingOrder(roles).slice(0, Math.max(0, beat - 1));
  return (
    <>
      <Stamp tone={winner}>{t(`winner.${winner}`)}</Stamp>
      <Row
        seats={[...roles.keys()]}
        piece={(seat) => {
          const role = roles[seat];
          return role && turned.includes(seat) ? (
            <span key="face" class={classes("scene-role turns", ROLES[role].party, role)}>
              <RoleCard of={role} label={t(`role.${role}`)} />
            </span>
          ) : (
            <span key="back" class="scene-role">
              <PolicyTile face="back" />
            </span>
          );
        }}
      />
    </>
  );
}

export function Picture(playing: Playing) {
  const at = useTable();
  const { scene, beat } = playing;
  const { kind, event, hit } = scene;
  const line = spokenLine(playing, at);
  const asked = (answered: boolean, tone: Party) =>
    answered ? <Stamp tone={tone}>{line}</Stamp> : <b class="scene-words">{line}</b>;
  switch (event.type) {
    case "ballots_revealed":
      if (kind === "ballots") return <Ballots ballots={event.ballots} elected={event.elected} beat={beat} />;
      return <Spotlight seat={scene.seat}>{asked(beat > 1, hit ? "fascist" : "liberal")}</Spotlight>;
    case "enacted":
      if (kind === "hitler_zone" || kind === "veto_zone")
        return <Unlocked mark={kind === "veto_zone" ? "veto" : kind}>{line}</Unlocked>;
      return (
        <>
          {event.chaos && beat < FLYING && <Stamp icon="chaos">{t("stamp.chaos")}</Stamp>}
          <Tile key="tile" policy={event.policy} beat={beat} />
          {event.chaos && beat < FLYING && <span class="scene-note paper">{t("scene.chaos")}</span>}
        </>
      );
    case "power_granted":
      return (
        <Unlocked mark={event.power}>
          <b>{t("scene.power", { name: at.name(event.president) })}</b> {line}
        </Unlocked>
      );
    case "veto_answered":
      return <Stamp icon="veto">{t("stamp.veto")}</Stamp>;
    case "executed":
      return (
        <Spotlight seat={event.target} mark={beat < 2 ? "in-the-sights" : "shot"}>
          {beat < 2 ? (
            <b class="scene-words">
              {t("scene.aims", { name: at.name(event.president), target: at.name(event.target) })}
            </b>
          ) : (
            <Stamp key={beat} tone={beat < 3 ? undefined : hit ? "liberal" : "fascist"}>
              {line ?? t("stamp.execution")}
            </Stamp>
          )}
        </Spotlight>
      );
    case "assassination_began":
      return (
        <>
          <Spotlight seat={event.hitler}>
            <Stamp icon="dagger">{t("stamp.dagger")}</Stamp>
          </Spotlight>
          <span class="scene-note paper">{t("wait.assassination", { name: at.name(event.hitler) })}</span>
        </>
      );
    case "assassinated":
      return <Spotlight seat={event.target}>{asked(beat > 1, hit ? "fascist" : "liberal")}</Spotlight>;
    case "ended":
      return <Unmasking outcome={event.outcome} beat={beat} />;
    default:
      return (
        <Row
          seats={[...at.table.seats.keys()]}
          piece={() => (
            <span class="dealt">
              <Envelope />
            </span>
          )}
        />
      );
  }
}
