/** Tells this server, at another address, from one that only wants the player's seats. */

import { stored } from "../../shared/browser/stored";
import { bytesOf } from "../../shared/http/base64";
import { isQuickTunnel } from "../../shared/http/tunnel";
import type { Address } from "../../shared/protocol";

const serverKey = stored("server-key", "");

async function addressAt(origin: string): Promise<Address | null> {
  const answer = await fetch(`${origin}/address.json`).catch(() => null);
  return answer?.ok ? answer.json().catch(() => null) : null;
}

export async function rememberServer() {
  serverKey.value ||= (await addressAt(location.origin))?.key ?? "";
}

/** A link, or a message that holds one. */
export function tunnelIn(typed: string): string | null {
  const hosts = typed
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("%2f", "/")
    .match(/[a-z\d-]+(\.[a-z\d-]+)+(:\d+)?/g);
  const host = hosts?.find((found) => isQuickTunnel(found.replace(/:.*/, "")));
  return host ? `https://${host}` : null;
}

export async function whoIsAt(origin: string): Promise<"ours" | "other" | "nobody"> {
  const address = await addressAt(origin);
  if (!address) return "nobody";
  const curve = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
  try {
    const key = await crypto.subtle.importKey("raw", bytesOf(serverKey.value), curve, false, ["verify"]);
    const signed = await crypto.subtle.verify(
      curve,
      key,
      bytesOf(address.signature),
      new TextEncoder().encode(origin),
    );
    return signed ? "ours" : "other";
  } catch {
    return "other";
  }
}
