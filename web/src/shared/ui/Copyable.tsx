import { useId, useRef } from "preact/hooks";
import { t } from "../words/language";
import { Button } from "./controls";
import { toast } from "./toasts";

/** Text to pass on. It stays selectable, since plain HTTP has no clipboard API. */
export function Copyable({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      toast(t("copy.done"));
    } catch {
      toast(t(document.execCommand("copy") ? "copy.done" : "copy.by_hand"));
    }
  }
  const id = useId();
  const shown = { id, ref: input, readOnly: true, value: text, onFocus: () => input.current?.select() };
  return (
    <div class="inline-form">
      <label class="field" for={id}>
        <span>{label}</span>
        {text.includes("\n") ? <textarea rows={6} {...shown} /> : <input type="text" {...shown} />}
      </label>
      <Button icon="link" onClick={copy}>
        {t("copy.button")}
      </Button>
    </div>
  );
}
