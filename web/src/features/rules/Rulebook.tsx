import { Ballot, Icon, Placard, PolicyTile, RoleCard } from "../../shared/art";
import { POWER_ICONS } from "../../shared/board/scene";
import { EXTRA_POWERS, type Power, VARIANTS } from "../../shared/protocol";
import { ALL_POWERS, ALL_ROLES, USUAL_ROLES } from "../../shared/rules";
import { Page } from "../../shared/ui/Page";
import { t } from "../../shared/words/language";

const CHAPTERS = [
  "goal",
  "election",
  "legislation",
  "powers",
  "claims",
  "symbols",
  "rulings",
  "variants",
] as const;
const SYMBOLS = ["termLimited", "notHitler", "dead", "away", "bot"] as const;

const powerLine = (power: Power) => (
  <li key={power}>
    <Icon name={POWER_ICONS[power]} />
    <span>
      <b>{t(`power.${power}`)}.</b> {t(`lesson.${power}`, { merlin: "false" })}
    </span>
  </li>
);

function Illustration({ of }: { of: (typeof CHAPTERS)[number] }) {
  switch (of) {
    case "goal":
      return (
        <div class="figure">
          {USUAL_ROLES.map((role) => (
            <RoleCard key={role} of={role} label={t(`role.${role}`)} />
          ))}
        </div>
      );
    case "election":
      return (
        <div class="figure">
          <Placard office="president" label={t("office.president")} />
          <Ballot face="ja" />
          <Ballot face="nein" />
          <Placard office="chancellor" label={t("office.chancellor")} />
        </div>
      );
    case "legislation":
      return (
        <div class="figure">
          <PolicyTile face="liberal" label={t("tile.liberal")} />
          <PolicyTile face="back" />
          <PolicyTile face="fascist" label={t("tile.fascist")} />
        </div>
      );
    case "powers":
      return (
        <ul class="facts">{ALL_POWERS.filter((power) => !EXTRA_POWERS.includes(power)).map(powerLine)}</ul>
      );
    case "symbols":
      return (
        <ul class="facts">
          {SYMBOLS.map((status) => (
            <li key={status}>
              <Icon name={status} /> {t(`status.${status}`)}
            </li>
          ))}
          <li>
            <Icon name="hitlerZone" /> {t("track.hitler_zone")}
          </li>
          <li>
            <Icon name="veto" /> {t("track.veto_zone")}
          </li>
        </ul>
      );
    case "variants":
      return (
        <>
          <div class="figure">
            {ALL_ROLES.filter((role) => !USUAL_ROLES.includes(role)).map((role) => (
              <RoleCard key={role} of={role} label={t(`role.${role}`)} />
            ))}
          </div>
          <ul class="facts">
            {VARIANTS.map((variant) => (
              <li key={variant}>
                <span>
                  <b>{t(`house.${variant}`)}.</b> {t(`variant.${variant}`, { level: 0 })}
                </span>
              </li>
            ))}
            {EXTRA_POWERS.map(powerLine)}
          </ul>
        </>
      );
    case "claims":
    case "rulings":
      return null;
  }
}

export function Rulebook({ Heading }: { Heading: "h2" | "h3" }) {
  return (
    <>
      {CHAPTERS.map((chapter) => (
        <section key={chapter} class="chapter stack">
          <Heading>{t(`chapter.${chapter}`)}</Heading>
          {t(`chapter.${chapter}_text`)
            .split("\n")
            .map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          <Illustration of={chapter} />
        </section>
      ))}
    </>
  );
}

export function RulesPage() {
  return (
    <Page title={t("nav.rules")}>
      <Rulebook Heading="h2" />
    </Page>
  );
}
