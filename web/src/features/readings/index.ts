export { ClaimOffer } from "./ClaimOffer";
export { Offers } from "./Offers";
export { Reading } from "./Reading";
