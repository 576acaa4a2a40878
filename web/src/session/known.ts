/** A newer server may send kinds of things that this client has never heard of. They stop here. */
import {
  ACTION_TYPES,
  CONFLICT_KINDS,
  EVENT_TYPES,
  type Line,
  NOTICE_KINDS,
  type Prompt,
  type State,
} from "../shared/protocol";

/** Nothing, if none of its actions is known. */
function knownPrompt(prompt: Prompt): Prompt[] {
  const actions = prompt.actions.filter(({ type }) => ACTION_TYPES.includes(type));
  return actions.length ? [{ ...prompt, actions }] : [];
}

function knownLine(line: Line): Line[] {
  if (line.type === "notice") return NOTICE_KINDS.includes(line.kind) ? [line] : [];
  // The server words every phrase, so even one of an unknown kind can be read.
  return line.type === "reread" || (line.type === "message" && line.text) ? [line] : [];
}

/** A field that the frame leaves out stays out, since that means "unchanged". */
export function knownState(frame: State): State {
  const { prompt, optional, events, chat, aids } = frame;
  return {
    ...frame,
    prompt: (prompt && knownPrompt(prompt)[0]) ?? null,
    ...(optional && { optional: optional.flatMap(knownPrompt) }),
    ...(events && { events: events.filter(({ type }) => EVENT_TYPES.includes(type)) }),
    ...(chat && { chat: chat.flatMap(knownLine) }),
    ...(aids && {
      aids: { ...aids, conflicts: aids.conflicts.filter(({ kind }) => CONFLICT_KINDS.includes(kind)) },
    }),
  };
}
