import type { ComponentChildren } from "preact";
import { Logo } from "../art";
import { useTitle } from "../browser/hooks";
import { Link } from "../browser/router";
import { siteRoot } from "../browser/site";
import { manifest } from "../loading/manifest";
import { chooseLanguage } from "../loading/messages";
import { language, t } from "../words/language";
import { Select } from "./controls";
import { toast } from "./toasts";

export function LanguagePicker() {
  return (
    <Select
      label={t("language.label")}
      value={language()}
      choices={manifest.languages.map(({ code, name }) => [code, name])}
      onChange={(code) => chooseLanguage(code).catch(() => toast(t("error.offline")))}
    />
  );
}

export function HomeLink() {
  return (
    <Link to="/" class="home">
      <Logo />
      <span class="unseen">{t("nav.home")}</span>
    </Link>
  );
}

export function Sections() {
  return (
    <nav class="sections" aria-label={t("nav.label")}>
      <Link to="/">{t("nav.play")}</Link>
      <Link to="/learn">{t("nav.learn")}</Link>
      <Link to="/profile">{t("nav.you")}</Link>
    </nav>
  );
}

export function Credit() {
  return (
    <p class="credit">
      {t("credit.authors")} <a href="https://www.secrethitler.com/">secrethitler.com</a>.{" "}
      {t("credit.changes")} <a href="https://creativecommons.org/licenses/by-nc-sa/4.0/">CC BY-NC-SA 4.0</a>.{" "}
      <a href={`${siteRoot}third-party-licenses.txt`} target="_blank" rel="noopener">
        {t("credit.libraries")}
      </a>
      .
    </p>
  );
}

export function Footer() {
  return (
    <footer class="footer">
      <Credit />
      <LanguagePicker />
    </footer>
  );
}

/** The frame of every screen away from a table. */
export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(`${title} · ${t("app.title")}`);
  return (
    <div class="page">
      <header class="masthead">
        <HomeLink />
        <Sections />
      </header>
      <main class="sheet stack">
        <h1 class="ribbon">{title}</h1>
        {children}
      </main>
      <Footer />
    </div>
  );
}

export function ErrorPage({ why, children }: { why: string; children?: ComponentChildren }) {
  return (
    <Page title={t("dead_end.title")}>
      <p class="lead">{why}</p>
      <div class="row">
        <Link to="/" class="button primary">
          {t("nav.home")}
        </Link>
        {children}
      </div>
    </Page>
  );
}
