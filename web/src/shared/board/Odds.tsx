import { Icon } from "../art";
import { stored } from "../browser/stored";
import type { DeckOdds, Party, PileOdds } from "../protocol";
import { HAND_SIZE } from "../protocol";
import { range } from "../range";
import { percent, t } from "../words/language";
import { Tiles } from "./pieces";

const DRAWS = range(HAND_SIZE + 1).map((liberals) =>
  range(HAND_SIZE).map((tile): Party => (tile < HAND_SIZE - liberals ? "fascist" : "liberal")),
);
/** On a phone the table of odds would push the ledger out of sight. */
const unfolded = stored("odds-unfolded", matchMedia("(min-width: 56rem)").matches);

/** Rounding must not turn the unlikely into the impossible, or the likely into the certain. */
function chanceInWords(chance: number): string {
  if (chance > 0 && chance < 0.005) return `<${percent(0.01)}`;
  return chance >= 0.995 && chance < 1 - 1e-9 ? `>${percent(0.99)}` : percent(chance);
}

function Assumption({ label, odds }: { label: string; odds: PileOdds }) {
  const { fewest_liberals: fewest, most_liberals: most } = odds;
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>{fewest === most ? most : `${fewest}–${most}`}</td>
      {odds.next_draw.map((chance, liberals) => (
        <td key={liberals} class="chance" style={{ "--chance": chance }}>
          {chanceInWords(chance)}
        </td>
      ))}
    </tr>
  );
}

export function Odds({ deck }: { deck: DeckOdds }) {
  return (
    <div class="odds">
      <details
        open={unfolded.value}
        onToggle={(event) => {
          unfolded.value = event.currentTarget.open;
        }}
      >
        <summary>
          <b>{t("odds.title")}</b>{" "}
          {t("odds.unplayed", { liberal: deck.liberals_unplayed, fascist: deck.fascists_unplayed })}
        </summary>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("odds.next_draw")}</th>
              <th scope="col">{t("odds.in_pile")}</th>
              {DRAWS.map((draw) => (
                <th key={draw.join()} scope="col">
                  <Tiles of={draw} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <Assumption label={t("odds.certain")} odds={deck.certain} />
            {deck.if_claims_true && <Assumption label={t("odds.if_true")} odds={deck.if_claims_true} />}
          </tbody>
        </table>
      </details>
      {!deck.if_claims_true && (
        <p class="conflict">
          <Icon name="conflict" /> {t("odds.impossible")}
        </p>
      )}
    </div>
  );
}
