import { useRef, useState } from "preact/hooks";
import { toastRefusal } from "./toasts";

/** Runs one request at a time, so that a double tap sends one, and words its refusal. */
export function useRequest() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  async function run(request: () => unknown) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await request();
    } catch (error) {
      toastRefusal(error);
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { busy, run };
}
