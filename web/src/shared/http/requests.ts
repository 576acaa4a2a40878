/** Requests to the API and their refusals. The service worker uses this too, so it needs no page. */

import type { Code, FileProblem } from "../protocol";

export class Refusal extends Error {
  constructor(
    readonly code: Code | "offline",
    /** The server's own English, which for a game file names the round and the rule. */
    readonly detail = "",
    readonly fault?: FileProblem["fault"],
  ) {
    super(code);
  }
}

export interface Request {
  method?: "POST" | "PUT" | "DELETE";
  body?: object;
  bearer?: string | null;
  signal?: AbortSignal;
}

/** Rejects with a `Refusal`, whatever went wrong. A body implies POST. */
export async function askApi<T>(
  path: string,
  { method, body, bearer, signal }: Request = {},
  carry: (url: string, request: RequestInit) => Promise<Response> = fetch,
): Promise<T> {
  const isFile = body instanceof Blob;
  const headers = new Headers();
  if (bearer) headers.set("Authorization", `Bearer ${bearer}`);
  if (body) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const request = {
    method: method ?? (body ? "POST" : "GET"),
    headers,
    signal,
    body: isFile ? body : body && JSON.stringify(body),
  };
  const response = await carry(`/api${path}`, request).catch(() => {
    throw new Refusal("offline");
  });
  const answer: unknown = await response.json().catch(() => null);
  if (response.ok) return answer as T;
  // A proxy in front of the server refuses in its own way.
  const problem = answer as Partial<FileProblem> | null;
  throw new Refusal(problem?.code ?? "unavailable", problem?.message, problem?.fault);
}

export const isRefusal = (error: unknown, ...codes: Refusal["code"][]): error is Refusal =>
  error instanceof Refusal && codes.some((code) => code === error.code);
