import type { Signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../../session/context";
import { toast } from "../../shared/ui/toasts";
import { Mesh } from "./mesh";
import { useMicrophone } from "./microphone";
import { micOpen, reached, terms, unreachable } from "./state";
import { useTroubles } from "./troubles";

const GREETING_MS = 10_000;
const LEVEL_MS = 250;
/** So that the mark does not flicker between words. */
const MARK_MS = 900;

function publish(list: Signal<number[]>, members: Iterable<number>) {
  const next = [...new Set(members)].sort();
  if (next.join() !== list.peek().join()) list.value = next;
}

/** Runs the voice for as long as it is drawn. Nothing here can fail in a way that reaches the game. */
export function Call() {
  const { voice, you } = useTable();
  const me = useRef(you.member);
  me.current = you.member;
  const [mesh] = useState(() => new Mesh(voice, () => me.current));
  const microphone = useMicrophone();
  const socket = voice.socket.value;
  const track = (micOpen.value && microphone?.track) || null;
  const [trouble] = useTroubles();

  useLayoutEffect(() => {
    if (socket === null) return undefined;
    voice.listener = (frame) => mesh.receive(frame);
    voice.send({ type: "join_voice" });
    const greeting = setInterval(() => mesh.greet(), GREETING_MS);
    const touched = () => mesh.enforce();
    addEventListener("click", touched);
    return () => {
      clearInterval(greeting);
      removeEventListener("click", touched);
      voice.listener = undefined;
      voice.send({ type: "join_voice", on: false });
      mesh.close();
    };
  }, [socket]);
  useLayoutEffect(() => mesh.speakWith(track), [track]);
  useEffect(() => {
    const spokeAt = new Map<number, number>();
    const watching = setInterval(() => {
      const [now, peers] = [performance.now(), [...mesh.peers.values()]];
      for (const peer of peers) void peer.spoke().then((spoke) => spoke && spokeAt.set(peer.member, now));
      const heard = micOpen.peek() && terms.peek()?.heard_by.length;
      if (me.current !== null && heard && microphone?.isLoud()) spokeAt.set(me.current, now);
      publish(
        voice.speaking,
        [...spokeAt].flatMap(([member, at]) => (now - at < MARK_MS ? member : [])),
      );
      publish(
        reached,
        peers.flatMap((peer) => (peer.connected ? peer.member : [])),
      );
      publish(
        unreachable,
        peers.flatMap((peer) =>
          peer.unreachable && !reached.peek().includes(peer.member) ? peer.member : [],
        ),
      );
    }, LEVEL_MS);
    return () => {
      clearInterval(watching);
      for (const list of [voice.speaking, reached, unreachable]) publish(list, []);
    };
  }, [microphone]);
  useEffect(() => {
    if (trouble) toast(trouble);
  }, [trouble]);
  return null;
}
