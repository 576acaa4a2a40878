import { useRef } from "preact/hooks";
import { t } from "../words/language";
import { Button } from "./controls";
import { toast } from "./toasts";

/** Text to pass on. It stays selectable, since plain HTTP has no clipboard API. */
export function Copyable({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      toast(t("copy.done"));
    } catch {
      toast(t(document.execCommand("copy") ? "copy.done" : "copy.by_hand"));
    }
  }
  return (
    <div class="inline-form">
      <label class="field">
        <span>{label}</span>
        <input ref={input} type="text" readOnly value={text} onFocus={() => input.current?.select()} />
      </label>
      <Button icon="link" onClick={copy}>
        {t("copy.button")}
      </Button>
    </div>
  );
}
