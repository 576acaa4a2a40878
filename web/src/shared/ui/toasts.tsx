import { signal } from "@preact/signals";
import { Refusal } from "../http/api";
import { tellError } from "../words/language";

const SHOWN_MS = 6000;
const message = signal("");
let hiding: number | undefined;

/** A modal dialog makes the page behind it inert, so the topmost one shows the toasts itself. */
export const dialogsOpen = signal(0);

export function toast(text: string) {
  message.value = text;
  clearTimeout(hiding);
  hiding = setTimeout(() => {
    message.value = "";
  }, SHOWN_MS);
}

export function toastRefusal(error: unknown) {
  if (!(error instanceof Refusal)) throw error;
  toast(tellError(error.code));
}

export function Toasts({ depth = 0 }: { depth?: number }) {
  return (
    <div class="toasts" role="alert">
      {message.value && depth === dialogsOpen.value && <p class="toast">{message.value}</p>}
    </div>
  );
}
