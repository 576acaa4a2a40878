import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tellAliases } from "../../session/holders";
import { endedAt } from "../../session/portraits";
import { Icon } from "../../shared/art";
import { playerOf, tellHandover } from "../../shared/board/authors";
import { Ledger, RecordPicker } from "../../shared/board/Ledger";
import { withRounds } from "../../shared/board/rounds";
import { Seats } from "../../shared/board/Seats";
import { SuspicionChart } from "../../shared/board/SuspicionChart";
import { namer, type Scene } from "../../shared/board/scene";
import { Tracks } from "../../shared/board/Tracks";
import { useTitle } from "../../shared/browser/hooks";
import { Link } from "../../shared/browser/router";
import type { Replay, Round } from "../../shared/protocol";
import { shownAs } from "../../shared/rules";
import { Select } from "../../shared/ui/controls";
import { HomeLink, LanguagePicker } from "../../shared/ui/Page";
import { Scroller } from "../../shared/ui/Scroller";
import { t } from "../../shared/words/language";
import { facts } from "../options/RulesInForce";
import { GameStory } from "./GameStory";
import { Narration } from "./Narration";
import { PassOn } from "./PassOn";
import { Playback } from "./Playback";
import type { Source } from "./source";
import { TalkPanel, WhyNoTalk } from "./TalkPanel";
import type { AskedTalk } from "./useTalk";

interface Props {
  replay: Replay;
  /** Where the game is stored, unless it came from a file. */
  path?: string;
  source: Source;
  talk?: AskedTalk;
  onViewpoint(seat: number | null): void;
  children?: ComponentChildren;
}

export function Viewer({ replay, path, source, talk, onViewpoint, children }: Props) {
  const { steps, rules, seat: viewpoint } = replay;
  // Until the viewer moves, the board is where the story opens: at a turning point, or else at the end.
  const [wanted, setPosition] = useState<number | null>(null);
  const [opening, setOpening] = useState(Number.POSITIVE_INFINITY);
  const [focus, setFocus] = useState<number | null>(null);
  useTitle(`${t("replay.title")} · ${t("app.title")}`);

  const position = Math.min(wanted ?? opening, steps.length - 1);
  const step = steps[position];
  if (!step) return null;
  const players = step.holders.map((holder) => playerOf(replay, holder));
  const name = namer(players);
  const shown = steps.slice(0, position + 1);
  const rounds = shown.reduce((all: Round[], { rounds }) => withRounds(all, rounds), []);
  const credits = { ...replay, handovers: shown.flatMap(({ handovers }) => handovers) };
  const scene: Scene = { rules, board: step.board, rounds, players, credits };
  const possible =
    step.board.phase !== "ended" && shown.findLast((one) => one.possible_roles)?.possible_roles;
  const looks = possible ? possible.map(shownAs) : replay.roles.map((role) => [role]);
  const roles = looks.map(([role = null, other]) => (other ? null : role));

  const testimony = replay.testimony.filter(({ seat }) => viewpoint === null || seat === viewpoint);
  const people = [
    ...tellAliases(replay),
    ...steps
      .flatMap((one) => one.handovers)
      .map((one) => `${t("round.number", { round: one.round })}: ${tellHandover(replay, one)}`),
  ];
  const playedBy = (seat: number) =>
    [...new Set(replay.holders.flatMap((one) => (one.seat === seat ? one.name : [])))].join(" / ");
  const table = endedAt.get(path);
  const heard = [replay.talk, talk?.value?.talk].find((one) => one?.access === "shown");
  const saidNow = heard?.lines.filter((line) => line.step === position) ?? [];

  return (
    <div class="table-screen replay-screen">
      <header class="top-bar">
        {table ? (
          <Link to={table} class="icon-button">
            <Icon name="earlier" />
            <span class="unseen">{t("replay.back")}</span>
          </Link>
        ) : (
          <HomeLink />
        )}
        <h1>{t("replay.title")}</h1>
        <span class="top-round">{t("round.number", { round: step.board.round })}</span>
        {replay.preset !== "official" && <span class="replay-preset">{t(`preset.${replay.preset}`)}</span>}
        <Select<number | null>
          label={t("replay.viewpoint")}
          value={viewpoint}
          choices={[
            [null, t("replay.all_seeing")],
            ...replay.names.map((_, seat) => [seat, playedBy(seat)] as const),
          ]}
          onChange={onViewpoint}
        />
      </header>
      <main class="game replay">
        <GameStory
          key={viewpoint}
          replay={replay}
          source={source}
          players={viewpoint === null ? "" : playedBy(viewpoint)}
          name={name}
          onMove={setPosition}
          onOpen={setOpening}
        />
        <div class="stage">
          <Tracks board={step.board} rules={rules} />
          <Seats
            scene={scene}
            extras={(seat) => ({
              statuses: replay.holders[step.holders[seat] ?? seat]?.stand_in ? ["bot"] : [],
              role: roles[seat],
              oneOf: looks[seat],
              mine: seat === viewpoint,
              chosen: seat === focus,
            })}
            onChoose={(seat) => setFocus(seat === focus ? null : seat)}
          />
        </div>
        <section class="desk paper" aria-label={t("replay.controls")}>
          <Playback position={position} last={steps.length - 1} lines={saidNow.length} onMove={setPosition} />
          <Narration
            step={step}
            name={name}
            handovers={step.handovers.map((one) => tellHandover(replay, one))}
            abandoned={!replay.outcome && position === steps.length - 1}
          />
        </section>
        <div class="records">
          {heard && heard.lines.length > 0 && (
            <TalkPanel
              replay={replay}
              talk={heard}
              keptDays={talk?.value?.kept_days}
              position={position}
              onMove={setPosition}
            />
          )}
          <div class="panel paper ledger-panel">
            <h2 class="panel-head">{t("tab.ledger")}</h2>
            <RecordPicker scene={scene} focus={focus} onFocus={setFocus} />
            <Scroller label={t("tab.ledger")}>
              <Ledger scene={scene} focus={focus} testimony={testimony} />
            </Scroller>
          </div>
          <div class="panel paper talk-panel">
            <h2 class="panel-head">{t("replay.about")}</h2>
            <Scroller label={t("replay.about")}>
              <div class="stack padded">
                <h3>{t("replay.suspicion")}</h3>
                <SuspicionChart
                  suspicion={replay.suspicion}
                  players={players}
                  roles={roles}
                  round={step.board.round}
                />
                {people.length > 0 && <h3>{t("replay.people")}</h3>}
                <ul class="replay-facts">
                  {people.map((line, index) => (
                    <li key={index}>{line}</li>
                  ))}
                </ul>
                {replay.preset !== "official" && (
                  <>
                    <h3>{t(`preset.${replay.preset}`)}</h3>
                    <ul class="replay-facts">
                      {facts(rules).map(([icon, fact]) => (
                        <li key={icon}>{fact}</li>
                      ))}
                      {rules.liberal_start + rules.fascist_start > 0 && (
                        <li>
                          {t("replay.start", { liberal: rules.liberal_start, fascist: rules.fascist_start })}
                        </li>
                      )}
                    </ul>
                  </>
                )}
                {talk && <WhyNoTalk asked={talk} />}
                <PassOn source={source} id={path?.split("/").pop()} />
                {children}
                <LanguagePicker />
              </div>
            </Scroller>
          </div>
        </div>
      </main>
    </div>
  );
}
