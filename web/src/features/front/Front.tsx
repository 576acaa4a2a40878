import { useState } from "preact/hooks";
import { openTable } from "../../session/admission";
import { clubTonight } from "../../session/club";
import { lastTable, playerName } from "../../session/identity";
import { playNow } from "../../session/playNow";
import { Logo, Poster } from "../../shared/art";
import { useTitle } from "../../shared/browser/hooks";
import { Link, navigate } from "../../shared/browser/router";
import { serverless } from "../../shared/browser/site";
import { CodeForm } from "../../shared/ui/CodeForm";
import { Button, Field, Form } from "../../shared/ui/controls";
import { Footer, Sections } from "../../shared/ui/Page";
import { useRequest } from "../../shared/ui/useRequest";
import { t } from "../../shared/words/language";
import { Lazy } from "../Lazy";

function InOneRoom() {
  return (
    <>
      <div class="front-pair">
        <Link to="/phone" class="button small">
          {t("nav.phone")}
        </Link>
        <Link to="/box" class="button small">
          {t("nav.box")}
        </Link>
      </div>
      <p class="hint">{t("front.how_to_host")}</p>
    </>
  );
}

function AtATable({ name }: { name: string }) {
  const [more, setMore] = useState(false);
  return (
    <>
      <Form onSubmit={async () => navigate(`/t/${await openTable(name, "friends")}`)}>
        <Field
          label={t("front.name")}
          value={playerName.value}
          onInput={(typed) => {
            playerName.value = typed;
          }}
        />
        <Button>{t("front.open")}</Button>
      </Form>
      <CodeForm section="t" action={t("front.join")} />
      <details class="front-more" onToggle={({ currentTarget }) => setMore(currentTarget.open)}>
        <summary>{t("front.more")}</summary>
        {more && <Lazy feature="party">{({ MoreWays }) => <MoreWays />}</Lazy>}
      </details>
    </>
  );
}

export function Front() {
  const { busy, run } = useRequest();
  const name = playerName.value.trim();
  useTitle(t("app.title"));
  return (
    <div class="page front">
      <header class="masthead">
        <Sections />
      </header>
      <main class="front-main">
        <Poster class="poster" />
        <div class="front-title">
          <h1 aria-label={t("app.title")}>
            <Logo />
          </h1>
          <p class="lead">{t("front.pitch")}</p>
        </div>
        <div class="front-actions stack">
          {lastTable.value && (
            <Link to={`/t/${lastTable.value}`} class="button">
              {t("front.return")}
            </Link>
          )}
          {clubTonight.value && (
            <Link to={`/clubs/${clubTonight.value.club}`} class="button">
              {t("club.back")}
            </Link>
          )}
          <Button
            look="primary"
            icon="bot"
            busy={busy}
            onClick={() => run(() => playNow(name || t("front.default_name")))}
          >
            {t("front.play_now")}
          </Button>
          <div class="front-pair">
            <Link to="/solo" class="button small">
              {t("front.choose")}
            </Link>
            <Link to="/puzzles/today" class="button small">
              {t("front.puzzle")}
            </Link>
          </div>
          <Link to="/learn" class="front-learn">
            {t("front.learn")}
          </Link>
          <h2 class="divider">{t("front.with_friends")}</h2>
          {serverless ? <InOneRoom /> : <AtATable name={name} />}
        </div>
      </main>
      <Footer />
    </div>
  );
}
