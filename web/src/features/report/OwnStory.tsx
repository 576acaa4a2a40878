import type { Report } from "../../shared/protocol";
import type { Namer } from "../../shared/words/events";
import { t } from "../../shared/words/language";
import { tellAction, tellBetter } from "./words";

export function OwnStory({ report, name }: { report: Report; name: Namer }) {
  const [best, costliest, setback] = [report.best, report.costliest, report.setback].map(
    (at) => report.moves[at ?? -1]?.grade,
  );
  const { lies } = report;
  return (
    <ul class="own-story">
      {best && (
        <li>
          <b>{t("report.best", { round: best.round })}</b> {tellAction(best.action, name)}.
        </li>
      )}
      {costliest && (
        <li>
          <b>{t("report.costliest", { round: costliest.round })}</b> {tellAction(costliest.action, name)}.{" "}
          {tellBetter(costliest, name)}
        </li>
      )}
      {!costliest && report.graded && <li>{t("report.clean")}</li>}
      {setback && <li>{t("report.setback", { round: setback.round })}</li>}
      {lies.length > 0 && (
        <li>
          {t("report.lies", { lies: lies.length, believed: lies.filter((lie) => lie.believed).length })}
        </li>
      )}
    </ul>
  );
}
