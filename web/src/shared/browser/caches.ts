/** What the page keeps for the service worker. */

export const NOTICES_CACHE = "words";
/** Where release 2 kept the one title that it had. */
export const NOTICE_TITLE = "/notice-title";
