export { LessonList, LessonScreen } from "./lessons";
export { PuzzleList } from "./PuzzleList";
export { PuzzleScreen } from "./PuzzleScreen";
