import { useState } from "preact/hooks";
import { useTable } from "../../session/context";
import { isPrivate } from "../../session/solo";
import { soundOn, toggleSound } from "../../shared/browser/sound";
import { IconButton } from "../../shared/ui/controls";
import { HomeLink } from "../../shared/ui/Page";
import { t } from "../../shared/words/language";
import { Lazy } from "../Lazy";
import { Countdown } from "./Countdown";

export function TopBar() {
  const { table, board, box, you, tv, voice, seconds_left } = useTable();
  const round = (board ?? box?.board)?.round;
  const people =
    table.seats.filter(({ bot, shares_with }) => !bot && !shares_with).length + table.watchers.length;
  const [open, setOpen] = useState<"menu" | "rules" | "voice" | null>(null);
  const close = () => setOpen(null);
  return (
    <header class="top-bar">
      <HomeLink />
      <div class="top-place">
        <h1>
          <span class="unseen">{t("table.name")} </span>
          {!isPrivate(table) && <bdi>{table.code}</bdi>}
        </h1>
        <span class="top-round">{round && t("round.number", { round })}</span>
      </div>
      {seconds_left !== null && <Countdown seconds={seconds_left} />}
      {voice.joined.value ? (
        <Lazy feature="voice">{({ MicButton }) => <MicButton />}</Lazy>
      ) : (
        people > 1 &&
        you.member !== null &&
        !tv &&
        !box && (
          <IconButton
            icon="mic"
            label={t("nav.voice")}
            class={voice.othersIn.value ? "lit" : ""}
            onClick={() => setOpen("voice")}
          />
        )
      )}
      {board && (
        <IconButton
          icon={soundOn.value ? "soundOn" : "soundOff"}
          label={t(soundOn.value ? "sound.turn_off" : "sound.turn_on")}
          onClick={toggleSound}
        />
      )}
      <IconButton icon="rules" label={t("nav.rules")} onClick={() => setOpen("rules")} />
      <IconButton icon="menu" label={t("menu.title")} onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Lazy feature="menu">{({ Menu }) => <Menu onClose={close} onVoice={() => setOpen("voice")} />}</Lazy>
      )}
      {open === "voice" && (
        <Lazy feature="voice">{({ VoiceDialog }) => <VoiceDialog onClose={close} />}</Lazy>
      )}
      {open === "rules" && (
        <Lazy feature="rules">{({ RulesDialog }) => <RulesDialog onClose={close} />}</Lazy>
      )}
    </header>
  );
}
