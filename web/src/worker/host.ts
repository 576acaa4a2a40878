/** Starts the Python host, and passes messages between it, the page and the other tabs. It fetches nothing. */

import { type Lockfile, loadPyodide } from "pyodide";
// @ts-expect-error It comes without types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { Database } from "../shared/browser/database";
import type { FromWorker } from "../shared/protocol";

declare const self: DedicatedWorkerGlobalScope;
/** From bundling/runtime.mjs. */
declare const LOCK_FILE: Lockfile;

type Parts = Record<"python" | "stdlib" | "libraries" | "game", ArrayBuffer>;

const CONNECT = `
from secret_hitler.browser.bridge import Bridge

def connect(database, post):
    bridge = Bridge(database, post)
    return lambda text, body=None: bridge.receive(text, body.to_bytes() if body else b"")

connect`;

/** At once, since a worker that makes little garbage is seldom swept. */
const free = (bytes?: ArrayBuffer & { transfer?(length: number): unknown }) => bytes?.transfer?.(0);

async function startPython(parts: Parts) {
  // Pyodide would wait for ever on a module that this browser cannot compile.
  await WebAssembly.compile(parts.python);
  // It takes these two only from an address.
  const files = new Map([
    ["pyodide.asm.wasm", new Response(parts.python, { headers: { "Content-Type": "application/wasm" } })],
    ["python_stdlib.zip", new Response(parts.stdlib)],
  ]);
  self.fetch = async (url) => files.get(`${url}`.split("/").at(-1) ?? "") ?? Response.error();
  const python = await loadPyodide({ indexURL: "/", lockFileContents: LOCK_FILE, createPyodideModule });
  for (const archive of [parts.libraries, parts.game]) python.unpackArchive(archive, "zip");
  Object.values(parts).forEach(free);
  return python;
}

async function start(parts: Parts) {
  const [python, database] = await Promise.all([startPython(parts), Database.open()]);
  const tabs = new BroadcastChannel("secret-hitler");
  const receive = python.runPython(CONNECT)(database, (text: string) => {
    const message: FromWorker = JSON.parse(text);
    if (message.type === "driving") tabs.postMessage(text);
    else self.postMessage(message);
  });
  tabs.onmessage = ({ data }) => receive(data);
  self.onmessage = ({ data: { message, body } }) => {
    receive(JSON.stringify(message), body);
    free(body);
  };
}

self.onmessage = ({ data }: MessageEvent<Parts>) =>
  start(data).then(
    () => self.postMessage({ type: "started" }),
    (error) => reportError(error),
  );
