import { useEffect } from "preact/hooks";
import { useTable } from "../../session/context";
import { Icon } from "../../shared/art";
import { classes } from "../../shared/ui/classes";
import { t } from "../../shared/words/language";
import { held, micOpen, muted, noMicrophone, pushToTalk, terms } from "./state";

function hold(down: boolean) {
  held.value = down;
}

function useTalkKey() {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const typing = ({ target }: Event) =>
      target instanceof Element && target.closest("input, select, textarea");
    addEventListener(
      "keydown",
      (key) => key.code === "KeyV" && !key.ctrlKey && !key.metaKey && !typing(key) && hold(true),
      { signal },
    );
    addEventListener("keyup", (key) => key.code === "KeyV" && hold(false), { signal });
    addEventListener("blur", () => hold(false), { signal });
    return () => {
      listening.abort();
      hold(false);
    };
  }, []);
}

export function MicButton() {
  const { you } = useTable();
  useTalkKey();
  const byRule = !!you.silenced && !terms.value?.heard_by.length;
  const live = micOpen.value && !noMicrophone.value && !!terms.value && !terms.value.refusal && !byRule;
  const label = t(pushToTalk.value ? "voice.hold" : "voice.mute");
  const activates = ({ key }: KeyboardEvent) => key === " " || key === "Enter";
  return (
    <button
      type="button"
      class={classes("icon-button mic", live && "lit")}
      aria-label={label}
      title={label}
      aria-pressed={pushToTalk.value ? held.value : muted.value}
      onClick={() => {
        if (!pushToTalk.value) muted.value = !muted.value;
      }}
      onPointerDown={() => hold(true)}
      onPointerUp={() => hold(false)}
      onPointerLeave={() => hold(false)}
      onKeyDown={(key) => activates(key) && hold(true)}
      onKeyUp={(key) => activates(key) && hold(false)}
      onBlur={() => hold(false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name={live ? "mic" : "micOff"} />
    </button>
  );
}
