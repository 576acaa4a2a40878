/** Downloads what the host on this device runs on. Only a whole file is ever kept. */

import { signal } from "@preact/signals";
import { siteRoot } from "../browser/site";
import { assetUrl, manifest } from "./manifest";

export interface Download {
  name: string;
  size: number;
}

/** As build.mjs lists them. */
interface Files {
  worker: string;
  parts: Record<"python" | "stdlib" | "libraries" | "game", Download>;
  reader: Download;
  /** All other assets. */
  rest: string[];
}

/** Each version has its own, and so has each static site of one origin. */
export const versionCache = (build: string) => `${new URL(siteRoot).pathname.slice(1)}version:${build}`;
/** The last thing to go into a cache that has all for playing offline. */
export const WHOLE = assetUrl(`whole-${manifest.build}`);
export const isKept = async () => !!(await globalThis.caches?.match(WHOLE).catch(() => undefined));

/** Without a byte. */
const STALLED_MS = 30_000;
/** Bytes so far, by the file's name. */
const received = signal<Record<string, number>>({});
const downloads = new Map<string, Promise<Blob>>();

export const files = signal<Files | null>(null);
/** Whether this version is on the device, with all that it needs offline. */
export const keeping = signal<"unknown" | "whole" | "failed">("unknown");

export async function listFiles(): Promise<Files> {
  files.value ??= await (await fetch(assetUrl(manifest.files))).json();
  return files.value as Files;
}

/** From 0 to 1. */
export function shareReceived(wanted: Download[]): number {
  const sum = (bytes: (file: Download) => number) => wanted.reduce((all, file) => all + bytes(file), 0);
  return sum(({ name }) => received.value[name] ?? 0) / sum(({ size }) => size);
}

async function fetchWhole({ name, size }: Download): Promise<Blob> {
  const url = assetUrl(name);
  const kept = await globalThis.caches?.match(url).catch(() => undefined);
  const giveUp = new AbortController();
  const wait = () => setTimeout(() => giveUp.abort(), STALLED_MS);
  let waiting = wait();
  const reader = (kept ?? (await fetch(url, { signal: giveUp.signal }))).body?.getReader();
  const chunks: BlobPart[] = [];
  let bytes = 0;
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    clearTimeout(waiting);
    waiting = wait();
    chunks.push(read.value);
    bytes += read.value.length;
    received.value = { ...received.peek(), [name]: bytes };
  }
  clearTimeout(waiting);
  if (bytes !== size) throw new Error(`${name} has ${bytes} of ${size} bytes`);
  const whole = new Blob(chunks);
  // Whether it could be kept shows when the whole version is.
  if (!kept) void keep(name, whole).catch(() => {});
  return whole;
}

export async function keep(name: string, whole: Blob) {
  const cache = await caches.open(versionCache(manifest.build));
  if (!(await cache.match(assetUrl(name)))) await cache.put(assetUrl(name), new Response(whole));
}

/** Once. After a failure it can be called again. */
export function download(file: Download): Promise<Blob> {
  const attempt = downloads.get(file.name) ?? fetchWhole(file);
  downloads.set(file.name, attempt);
  attempt.catch(() => downloads.delete(file.name));
  return attempt;
}
