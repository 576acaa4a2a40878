import { useState } from "preact/hooks";
import { Logo, Poster } from "../art";
import { useTitle } from "../browser/hooks";
import { lastTable, playerName } from "../browser/identity";
import { Link, navigate } from "../browser/router";
import { openTable } from "../net/admission";
import { playNow } from "../table/playNow";
import { Button, Field, Form, useRequest } from "../ui/controls";
import { Footer, Sections } from "../ui/Page";
import { toast } from "../ui/toasts";
import { t } from "../words/language";

export function CodeForm({ section, action }: { section: "t" | "tv"; action: string }) {
  const [typed, setTyped] = useState("");
  function go() {
    const code = typed.replace(/\s/g, "").toUpperCase();
    if (/^[A-Z]{5}$/.test(code)) navigate(`/${section}/${code}`);
    else toast(t("front.bad_code"));
  }
  return (
    <Form class="inline-form code-form" onSubmit={go}>
      <Field code label={t("front.code")} value={typed} onInput={setTyped} />
      <Button>{action}</Button>
    </Form>
  );
}

export function Front() {
  const { run } = useRequest();
  const name = playerName.value.trim();
  useTitle(t("app.title"));
  return (
    <div class="page front">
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
              {t("front.return", { code: lastTable.value })}
            </Link>
          )}
          <Button
            look="primary"
            icon="bot"
            onClick={() => run(() => playNow(name || t("front.default_name")))}
          >
            {t("front.play_now")}
          </Button>
          <h2 class="divider">{t("front.with_friends")}</h2>
          <Form onSubmit={async () => navigate(`/t/${await openTable(name)}`)}>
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
          <Sections />
        </div>
      </main>
      <Footer />
    </div>
  );
}
