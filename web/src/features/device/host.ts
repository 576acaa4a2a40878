/** The page's end of the host that runs in a Web Worker. */

import { signal } from "@preact/signals";
import { serverless } from "../../shared/browser/site";
import type { Line } from "../../shared/http/hosts";
import { assetUrl } from "../../shared/loading/manifest";
import { type Download, download, listFiles } from "../../shared/loading/runtime";
import type { FromWorker, StorageState, ToWorker } from "../../shared/protocol";

export type Stage = "idle" | "starting" | "running" | "cut_short" | "unsupported" | "stopped";

export const stage = signal<Stage>("idle");
export const reader = signal<"coming" | "here" | "cut_short">("coming");
export const storage = signal<StorageState>("saving");

const listeners = new Map<number, (message: FromWorker) => void>();
let lastId = 0;
let starting: Promise<Worker | undefined> | undefined;

async function unzipped(file: Download): Promise<ArrayBuffer> {
  const stream = (await download(file)).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

function fail(why: Stage) {
  stage.value = why;
  return undefined;
}

async function launch(): Promise<Worker | undefined> {
  if (!("WebAssembly" in globalThis && "DecompressionStream" in globalThis)) return fail("unsupported");
  stage.value = "starting";
  const files = await listFiles();
  const worker = new Worker(assetUrl(files.worker), { type: "module" });
  const started = new Promise<boolean>((settle) => {
    worker.onmessage = ({ data }: MessageEvent<FromWorker | { type: "started" }>) => {
      if (data.type === "started") settle(true);
      else if (data.type === "storage") storage.value = data.state;
      else if ("id" in data) listeners.get(data.id)?.(data);
    };
    worker.onerror = (event) => {
      // A script that did not come has no message.
      fail(stage.peek() === "running" ? "stopped" : event.message ? "unsupported" : "cut_short");
      settle(false);
    };
  });
  const parts = await Promise.all(
    Object.entries(files.parts).map(async ([name, file]) => [name, await unzipped(file)] as const),
  );
  worker.postMessage(
    Object.fromEntries(parts),
    parts.map(([, bytes]) => bytes),
  );
  if (!(await started)) return undefined;
  stage.value = "running";
  void bringReader();
  return worker;
}

/** Resolves to nothing if the host cannot start, and `stage` then says why. */
export function start(): Promise<Worker | undefined> {
  starting ??= launch().catch(() => fail("cut_short"));
  return starting;
}

async function post(message: ToWorker, body?: ArrayBuffer) {
  (await start())?.postMessage({ message, body }, body ? [body] : []);
}

export async function bringReader() {
  reader.value = "coming";
  try {
    const weights = await download((await listFiles()).reader);
    await post({ type: "reader" }, await weights.arrayBuffer());
    reader.value = "here";
  } catch {
    reader.value = "cut_short";
  }
}

export const goOnUnsaved = () => post({ type: "go_on_unsaved" });

/** As `fetch`. If the host cannot start, a static site says why, and the request waits behind that. */
export async function request(url: string, { method = "GET", headers, body }: RequestInit) {
  if (!serverless && !(await start())) throw new Error(stage.peek());
  const id = ++lastId;
  const bearer = new Headers(headers).get("Authorization")?.replace("Bearer ", "") ?? "";
  const bytes = body ? await new Response(body).arrayBuffer() : undefined;
  return new Promise<Response>((settle) => {
    listeners.set(id, (answer) => {
      listeners.delete(id);
      if (answer.type === "response") settle(new Response(answer.body, { status: answer.ok ? 200 : 400 }));
    });
    void post({ type: "request", id, method, url, bearer }, bytes);
  });
}

export function openSocket(code: string): Line {
  const id = ++lastId;
  const line: Line = {
    readyState: WebSocket.OPEN,
    onopen: null,
    onclose: null,
    onmessage: null,
    send: (text) => post({ type: "frame", id, text, hidden: document.hidden }),
    close() {
      listeners.delete(id);
      void post({ type: "close", id });
    },
  };
  listeners.set(id, (message) => {
    if (message.type === "frame") line.onmessage?.(new MessageEvent("message", { data: message.text }));
    else line.onclose?.(undefined as never);
  });
  void post({ type: "open", id, code }).then(
    () => stage.peek() === "running" && line.onopen?.(undefined as never),
  );
  return line;
}
