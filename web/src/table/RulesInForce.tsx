import { Icon, type IconName } from "../art";
import { zoneStart } from "../board/scene";
import { Track } from "../board/Tracks";
import type { Options, Rules } from "../protocol";
import { listOf, t } from "../words/language";
import { useTable } from "./context";

/** The options that a player should know of before sitting down. */
export function optionsInWords(options: Pick<Options, "preset" | "anonymous" | "rated" | "turn_seconds">) {
  const words = [t(`preset.${options.preset}`)];
  if (options.anonymous) words.push(t("option.anonymous"));
  if (options.rated) words.push(t("option.rated"));
  if (options.turn_seconds) words.push(t("timer.per_turn", { seconds: options.turn_seconds }));
  return words;
}

export function Badges({ words }: { words: string[] }) {
  return (
    <ul class="badges">
      {words.map((word) => (
        <li key={word}>{word}</li>
      ))}
    </ul>
  );
}

function facts(rules: Rules): [IconName, string][] {
  const { players, fascists } = rules;
  const powers = rules.powers.flatMap((power, slot) =>
    power ? [`${t(`power.${power}`)} (${slot + 1})`] : [],
  );
  return [
    ["president", t("facts.roles", { players, liberals: players - fascists - 1, fascists })],
    ["eye", t(rules.hitler_knows_fascists ? "facts.hitler_knows" : "facts.hitler_blind")],
    ["deck", t("facts.deck", { liberal: rules.liberal_tiles, fascist: rules.fascist_tiles })],
    ["investigate", powers.length ? t("facts.powers", { powers: listOf(powers) }) : t("facts.no_powers")],
    ["hitlerZone", t("facts.hitler_zone", { count: zoneStart(rules.hitler_zone) })],
    ["veto", t("facts.veto_zone", { count: zoneStart(rules.veto_zone) })],
  ];
}

export function RulesInForce() {
  const { rules, options } = useTable().table;
  return (
    <div class="rules-in-force stack">
      <Badges words={[...optionsInWords(options), ...(options.aids ? [] : [t("option.no_aids")])]} />
      {rules && (
        <>
          <div class="track-preview">
            {rules.liberal_start > 0 && <Track party="liberal" enacted={rules.liberal_start} rules={rules} />}
            <Track party="fascist" enacted={rules.fascist_start} rules={rules} />
          </div>
          <ul class="facts">
            {facts(rules).map(([icon, fact]) => (
              <li key={icon}>
                <Icon name={icon} /> {fact}
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
