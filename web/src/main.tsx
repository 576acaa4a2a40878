import { render } from "preact";
import { App } from "./App";
import { acceptDroppedFiles } from "./session/gameFile";
import { loadFirstLanguage } from "./shared/loading/messages";
import { guardAgainstDoubleTaps } from "./shared/ui/doubleTaps";
import { FatalError } from "./shared/ui/FatalError";
import { keepFocus } from "./shared/ui/focus";
import { allowPageTranslation } from "./shared/ui/pageTranslation";
import { t } from "./shared/words/language";

/** The newest features that the layout needs; build.mjs names the browsers that have them. */
const NEEDED = ["selector(:has(a))", "(width: 1cqw)", "(height: 1dvh)"];

async function firstScreen() {
  try {
    await loadFirstLanguage();
  } catch {
    // No language could be fetched, so these words cannot come from one.
    return <FatalError why="The game could not be loaded." reload="Reload" />;
  }
  if (!NEEDED.every((feature) => CSS.supports(feature)))
    return <FatalError why={t("breakdown.old_browser")} />;
  acceptDroppedFiles();
  guardAgainstDoubleTaps();
  keepFocus();
  allowPageTranslation();
  return <App />;
}

const app = document.getElementById("app");
if (app) void firstScreen().then((screen) => render(screen, app));
