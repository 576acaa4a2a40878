import { coaching } from "../../session/coaching";
import { useTable } from "../../session/context";
import { isPrivate } from "../../session/solo";
import { downloadJson } from "../../shared/browser/download";
import { chooseSound, SOUND_LEVELS, soundLevel } from "../../shared/browser/sound";
import { api } from "../../shared/http/api";
import { isOnDevice } from "../../shared/http/hosts";
import type { Said } from "../../shared/protocol";
import { ConfirmButton } from "../../shared/ui/ConfirmButton";
import { Button, Select, Switch } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { Credit, LanguagePicker } from "../../shared/ui/Page";
import { useRequest } from "../../shared/ui/useRequest";
import { t } from "../../shared/words/language";
import { Lazy } from "../Lazy";
import { InviteLink } from "../members/InviteLink";
import { RedealSwitch } from "../members/redeal";
import { Screens } from "../members/Screens";
import { Watchers } from "../members/Watchers";
import { OptionSwitch, TalkSelect, TimerSelect } from "../options/controls";
import { Leave } from "./Leave";
import { MoveSeat } from "./MoveSeat";

function GameControls({ onClose }: { onClose(): void }) {
  const { table, you, send } = useTable();
  return (
    <>
      {you.can_steer && (
        <Button
          icon={table.paused ? "play" : "pause"}
          onClick={() => send({ type: "pause", paused: !table.paused }).then(onClose)}
        >
          {t(table.paused ? "pause.resume" : "pause.pause")}
        </Button>
      )}
      <RedealSwitch />
      {you.host && <TimerSelect />}
      {you.host && table.seats.some(({ bot }) => bot) && <TalkSelect />}
      {you.host && !isPrivate(table) && <OptionSwitch option="listed" />}
    </>
  );
}

function Preferences() {
  const { tv } = useTable();
  return (
    <>
      <LanguagePicker />
      <Select
        label={t("sound.label")}
        value={soundLevel.value}
        choices={SOUND_LEVELS.map((level) => [level, t(`sound.${level}`)])}
        onChange={chooseSound}
      />
      {!tv && (
        <Switch
          label={t("coach.label")}
          hint={t("coach.hint")}
          on={coaching.value.on}
          onChange={(on) => {
            coaching.value = { on, learnt: [] };
          }}
        />
      )}
    </>
  );
}

function Membership() {
  const { table, token } = useTable();
  const { run } = useRequest();
  const chat = `/tables/${table.code}/chat`;
  const exportChat = async () => downloadJson("chat.json", await api<Said[]>(chat, { bearer: token }));
  return (
    <div class="row">
      {!isOnDevice(table.code) && <MoveSeat />}
      <Button onClick={() => run(exportChat)}>{t("chat.export")}</Button>
      <ConfirmButton
        label={t("chat.erase")}
        consequence={t("chat.erase_consequence")}
        onConfirm={() => run(() => api(chat, { method: "DELETE", bearer: token }))}
      />
      <Leave />
    </div>
  );
}

export function Menu({ onClose, onVoice }: { onClose(): void; onVoice(): void }) {
  const { table, board, you, token, tv, voice } = useTable();
  return (
    <Dialog title={t("menu.title")} onClose={onClose}>
      {board && table.stage === "playing" && <GameControls onClose={onClose} />}
      {voice.joined.value && (
        <Button icon="mic" onClick={onVoice}>
          {t("nav.voice")}
        </Button>
      )}
      <Preferences />
      {token && !tv && !isOnDevice(table.code) && (
        <Lazy feature="notices">{({ NoticesSwitch }) => <NoticesSwitch />}</Lazy>
      )}
      {!isPrivate(table) && (
        <>
          <InviteLink />
          {table.options.locked && <p>{t("invite.locked")}</p>}
          <Watchers />
          <Screens />
          {you.host && <OptionSwitch option="screens" />}
          {you.host && <OptionSwitch option="locked" />}
        </>
      )}
      {token && !tv && <Membership />}
      <Credit />
    </Dialog>
  );
}
