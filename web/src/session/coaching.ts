import { stored } from "../shared/browser/stored";
import type { Phase } from "../shared/protocol";

type Lesson = Exclude<Phase, "ended"> | "claim" | "propose_veto";

export const coaching = stored<{ on: boolean; learnt: Lesson[] }>("coach", { on: true, learnt: [] });

export function learn(lesson: Lesson) {
  const { on, learnt } = coaching.value;
  if (on && !learnt.includes(lesson)) coaching.value = { on, learnt: [...learnt, lesson] };
}
