import { computed, signal } from "@preact/signals";
import { stored } from "../../shared/browser/stored";
import type { Voice } from "../../shared/protocol";

export const pushToTalk = stored("push-to-talk", false);
export const muted = stored("mic-muted", false);
export const held = signal(false);
export const micOpen = computed(() => (pushToTalk.value ? held.value : !muted.value));

/** The server's last word. Null while there is no socket, and then nobody is heard. */
export const terms = signal<Voice | null>(null);
export const noMicrophone = signal(false);
export const reached = signal<number[]>([]);
export const unreachable = signal<number[]>([]);

export const available = isSecureContext && "RTCPeerConnection" in window;
