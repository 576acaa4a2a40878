export { MyGames } from "./MyGames";
