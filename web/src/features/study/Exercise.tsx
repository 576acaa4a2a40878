import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { playerName } from "../../session/identity";
import { Icon } from "../../shared/art";
import { Ledger } from "../../shared/board/Ledger";
import { Seats } from "../../shared/board/Seats";
import type { Player, Scene } from "../../shared/board/scene";
import { Tracks } from "../../shared/board/Tracks";
import { useTitle } from "../../shared/browser/hooks";
import { Link } from "../../shared/browser/router";
import type { Situation } from "../../shared/protocol";
import { Scroller } from "../../shared/ui/Scroller";
import { t } from "../../shared/words/language";

export function playersOf({ players, seat }: Situation): Player[] {
  const own = playerName.value.trim();
  const name = own && !players.some((one) => one.name === own) ? own : t("front.default_name");
  return players.map((one, at) => (at === seat ? { ...one, name } : one));
}

interface Props {
  title: string;
  detail: string;
  back: { to: string; label: string };
  situation: Situation;
  /** Read out whenever it changes. */
  heading: string;
  children: ComponentChildren;
}

/** A position on the real board and ledger, with a desk for its question. */
export function Exercise({ title, detail, back, situation, heading, children }: Props) {
  const [focus, setFocus] = useState<number | null>(null);
  const head = useRef<HTMLHeadingElement>(null);
  const scene: Scene = { ...situation, players: playersOf(situation) };
  useTitle(`${title} · ${t("app.title")}`);
  useEffect(() => head.current?.focus({ preventScroll: true }), [heading, situation]);
  return (
    <div class="table-screen exercise-screen">
      <header class="top-bar">
        <Link to={back.to} class="icon-button">
          <Icon name="earlier" />
          <span class="unseen">{back.label}</span>
        </Link>
        <h1>{title}</h1>
        <span class="top-round">{detail}</span>
      </header>
      <main class="exercise">
        <div class="stage">
          <Tracks board={scene.board} rules={scene.rules} />
          <Seats
            scene={scene}
            extras={(seat) => ({
              role: situation.known_roles[seat],
              mine: seat === situation.seat,
              chosen: seat === focus,
            })}
            onChoose={(seat) => setFocus(seat === focus ? null : seat)}
          />
        </div>
        <div class="panel paper ledger-panel">
          <h2 class="panel-head">{t("tab.ledger")}</h2>
          <Scroller label={t("tab.ledger")}>
            <Ledger
              scene={scene}
              focus={focus}
              conflicts={situation.conflicts}
              sightings={situation.sightings}
            />
          </Scroller>
        </div>
        <section class="question paper" aria-label={t("desk.label")}>
          <h2 ref={head} tabIndex={-1}>
            {heading}
          </h2>
          {children}
        </section>
      </main>
    </div>
  );
}
