/** There are two hosts: the server, and the one that runs on this device. No screen can tell them apart. */

import { serverless } from "../browser/site";
import { stored } from "../browser/stored";
import { loadedFeatures, loadFeature } from "../loading/features";

/** Of a new table: whether others must reach it, may want to, or never will. */
export type Reach = "friends" | "room" | "alone";

/** What a `Socket` needs of a WebSocket. */
export interface Line {
  readonly readyState: number;
  onopen: ((event: never) => void) | null;
  onclose: ((event: never) => void) | null;
  onmessage: ((event: MessageEvent) => void) | null;
  send(text: string): void;
  close(): void;
}

/** features/device, which is loaded only where it is used. */
interface Device {
  route(url: string, request: RequestInit, reach?: Reach): Promise<Response>;
  holdsGame(id: string): Promise<boolean>;
  openSocket(code: string): Line;
}

/** Whether a server's page keeps the game for playing offline. Null if it never has. */
export const offlinePlay = stored<boolean | null>("offline-play", null);

export const usesDevice = () => serverless || offlinePlay.value !== null;

/** A server's codes have no vowel. */
export const isDeviceCode = (code: string) => code.startsWith("O");

export const isOnDevice = (code: string) => serverless || (usesDevice() && isDeviceCode(code));

/** Only a server's "no such table" is final. A browser's storage may fail to open once, and a static site may share an origin with a server. */
export const isGoneForGood = (code: string) => !serverless && !isDeviceCode(code);

export const device = () => loadedFeatures.peek().device as Device;

export async function askHost(url: string, request: RequestInit = {}, reach?: Reach): Promise<Response> {
  if (!usesDevice()) return fetch(url, request);
  await loadFeature("device");
  return device().route(url, request, reach);
}
