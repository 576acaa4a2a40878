/** The ways of getting a token for a table. */

import { api, isRefusal, type Refusal } from "../shared/http/api";
import type { Reach } from "../shared/http/hosts";
import type { Admitted, Open, Opened, SeatProfile } from "../shared/protocol";
import { broughtProfile, deviceId, playerName, recoveryCode, tokenFor } from "./identity";
import { forgetProgress } from "./progress";

/** A profile that was deleted from another device must not keep its owner from playing. */
export async function introduce<T>(path: string, name?: string, reach?: Reach): Promise<T> {
  const body: Partial<Open> = { name, profile: recoveryCode.value, device: deviceId() };
  try {
    return await api<T>(path, { body, reach });
  } catch (error) {
    if (!body.profile || !isRefusal(error, "bad_profile")) throw error;
    recoveryCode.value = null;
    forgetProgress();
    return introduce(path, name, reach);
  }
}

export async function openTable(name: string, reach: Reach): Promise<string> {
  const { code, token } = await introduce<Opened>("/tables", name, reach);
  tokenFor(code).value = token;
  return code;
}

export async function openTableFromTv(): Promise<string> {
  const body: Open = { name: "TV", seated: false, device: deviceId() };
  const { code, token } = await api<Opened>("/tables", { body });
  tokenFor(code, true).value = token;
  return code;
}

/** Latecomers watch. Resolves to the reason, if a seat was asked for in vain. */
export async function joinTable(code: string, name: string, seated: boolean) {
  let unseated: Refusal["code"] | undefined;
  const enter = (place: string) => introduce<Admitted>(`/tables/${code}/${place}`, name);
  const { token } = await enter(seated ? "seats" : "watchers").catch((error) => {
    if (!isRefusal(error, "game_running", "table_full")) throw error;
    unseated = error.code;
    return enter("watchers");
  });
  playerName.value = name;
  tokenFor(code).value = token;
  return unseated;
}

/** Tells a table which profile this browser has now. If that fails, the next connection tells it. */
export async function bringProfile(code: string) {
  const bearer = tokenFor(code).value;
  const body: SeatProfile = { profile: recoveryCode.value };
  const brought = broughtProfile(code);
  const before = brought.peek();
  // A seat that was moved here keeps its profile, although this browser has none.
  if (!bearer || !(body.profile || before)) return;
  brought.value = true;
  try {
    await api(`/tables/${code}/profile`, { method: "PUT", body, bearer });
    if (!recoveryCode.value && !body.profile) brought.value = false;
  } catch (error) {
    if (!isRefusal(error, "bad_profile") || recoveryCode.value !== body.profile) return;
    brought.value = before;
    recoveryCode.value = null;
    forgetProgress();
  }
}

export async function arrive(code: string, transfer: string) {
  const { token } = await api<Admitted>(`/tables/${code}/arrivals`, {
    body: { transfer, device: deviceId() },
  });
  broughtProfile(code).value = false;
  tokenFor(code).value = token;
}
