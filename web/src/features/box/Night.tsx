import { useEffect, useState } from "preact/hooks";
import { Speaker } from "../../shared/browser/speaker";
import { Button } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { language, t } from "../../shared/words/language";
import { useBox } from "./useBox";

const PER_LETTER_MS = 75;
/** For looking round the table. */
const PAUSE_MS = 5000;

function Narration({ onClose }: { onClose(): void }) {
  const lines = useBox().box.night.map((step) => t(`night.${step}`));
  const [speaker] = useState(() => ("speechSynthesis" in window ? new Speaker() : null));
  const [step, setStep] = useState<number | null>(null);
  useEffect(() => {
    const line = step === null ? undefined : lines[step];
    if (step === null || !line) return undefined;
    speaker?.say(line, 0, language());
    const next = step + 1 < lines.length ? step + 1 : null;
    const timer = setTimeout(setStep, PAUSE_MS + PER_LETTER_MS * line.length, next);
    return () => {
      clearTimeout(timer);
      speaker?.stop();
    };
  }, [step]);
  return (
    <Dialog title={t("box.night")} onClose={onClose}>
      <ol class="night stack">
        {lines.map((line, index) => (
          <li key={index} aria-current={index === step ? "step" : undefined}>
            {line}
          </li>
        ))}
      </ol>
      <Button
        look="primary"
        icon={step === null ? "soundOn" : "pause"}
        onClick={() => setStep(step === null ? 0 : null)}
      >
        {t(step === null ? "box.read_aloud" : "cancel")}
      </Button>
    </Dialog>
  );
}

export function Night() {
  const [open, setOpen] = useState(false);
  if (!useBox().box.night.length) return null;
  return (
    <>
      <Button look="small" icon="away" onClick={() => setOpen(true)}>
        {t("box.night")}
      </Button>
      {open && <Narration onClose={() => setOpen(false)} />}
    </>
  );
}
