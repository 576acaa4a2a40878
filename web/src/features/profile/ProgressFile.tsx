import { lessonsDone, progress, syncProgress } from "../../session/progress";
import { downloadJson } from "../../shared/browser/download";
import { api, isRefusal } from "../../shared/http/api";
import type { LessonId, Progress } from "../../shared/protocol";
import { Button } from "../../shared/ui/controls";
import { toast } from "../../shared/ui/toasts";
import { useRequest } from "../../shared/ui/useRequest";
import { t } from "../../shared/words/language";

const FORMAT = "secret-hitler-progress";
const VERSION = 1;
const MOST_BYTES = 4 * 2 ** 20;

const save = () =>
  downloadJson(`${FORMAT}.json`, {
    format: FORMAT,
    version: VERSION,
    progress: progress.peek(),
    lessons: lessonsDone.peek(),
  });

/** Adds to what is here, so bringing a file in twice changes nothing. */
async function bringIn(file: File) {
  const saved = file.size > MOST_BYTES ? null : await new Response(file).json().catch(() => null);
  if (saved?.format !== FORMAT) return toast(t("progress.no_such_file"));
  if (saved.version !== VERSION) return toast(t("progress.newer_file"));
  try {
    progress.value = await api<Progress>("/progress", {
      body: { kept: progress.peek(), brought: saved.progress },
    });
  } catch (error) {
    if (!isRefusal(error, "malformed", "too_large")) throw error;
    return toast(t("progress.damaged_file"));
  }
  const lessons = [saved.lessons].flat().filter((id) => typeof id === "string");
  lessonsDone.value = [...new Set([...lessonsDone.peek(), ...(lessons as LessonId[])])];
  await syncProgress();
  return toast(t("progress.brought_in"));
}

/** Carries progress to another browser, or from a static site into a server's profile. */
export function ProgressFile() {
  const { run } = useRequest();
  return (
    <div class="row">
      <Button look="small" onClick={save}>
        {t("progress.save")}
      </Button>
      <label class="button small file-button">
        {t("progress.bring_in")}
        <input
          type="file"
          class="unseen"
          accept=".json,.txt"
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            if (file) void run(() => bringIn(file).finally(() => (input.value = "")));
          }}
        />
      </label>
    </div>
  );
}
