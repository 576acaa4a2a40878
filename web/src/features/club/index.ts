export { ClubPage } from "./ClubPage";
export { BackToClub, ClubsPage, MyClubs } from "./clubs";
export { Follower } from "./following";
