import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Connection } from "../../session/connection";
import { useTable } from "../../session/context";
import { inHand } from "../../session/sharing";
import { room } from "../../shared/browser/sound";
import { SLOTS } from "../../shared/rules";
import { dialogsOpen } from "../../shared/ui/toasts";
import { t } from "../../shared/words/language";
import { Director } from "./director";
import { Picture, spokenLine } from "./pictures";

/** Play now deals before this feature has come. */
const LATE_FOR_THE_DEAL_MS = 700;

function useRoomTone() {
  const { board, outcome, table } = useTable();
  const tension =
    board && !outcome && !table.paused
      ? Math.max(board.liberal_policies / (SLOTS.liberal - 1), board.fascist_policies / (SLOTS.fascist - 1))
      : null;
  useEffect(() => room(tension), [tension]);
  useEffect(() => () => room(null), []);
}

export function Scenes({ connection }: { connection: Connection }) {
  const director = useMemo(() => new Director(connection.view, connection.skipped), [connection]);
  const at = useTable();
  const playing = director.playing.value;
  useRoomTone();
  // A scene is for the whole table, so it covers the secrets on a shared device.
  useLayoutEffect(() => {
    if (playing) inHand.value = null;
  }, [playing?.scene]);

  useLayoutEffect(() => {
    const fresh = performance.now() - at.receivedAt < LATE_FOR_THE_DEAL_MS;
    if (fresh && at.scenes[0]?.kind === "deal") director.playOver(at.scenes);
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && !dialogsOpen.peek() && director.skip();
    connection.director = director.take;
    document.addEventListener("visibilitychange", director.catchUp);
    document.addEventListener("keydown", onKey);
    return () => {
      connection.director = undefined;
      document.removeEventListener("visibilitychange", director.catchUp);
      document.removeEventListener("keydown", onKey);
      director.catchUp();
    };
  }, [director]);

  return (
    <>
      <p class="unseen" role="status" data-scenes>
        {playing && spokenLine(playing, at)}
      </p>
      {playing && (
        <div class={`scene scene-${playing.scene.kind}`}>
          <span key={playing.scene.kind} class="scene-picture" aria-hidden="true">
            <Picture {...playing} />
          </span>
          <button type="button" class="scene-skip" aria-label={t("scene.skip")} onClick={director.skip} />
        </div>
      )}
    </>
  );
}
