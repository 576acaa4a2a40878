export { Leaderboard } from "./Leaderboard";
