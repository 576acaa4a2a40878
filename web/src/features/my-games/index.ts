export { FirstGames, MyGames } from "./MyGames";
