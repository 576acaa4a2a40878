/** What the page keeps for the service worker, which stores nothing itself. */

/** Followed by the name of the page's script, so that each version has its own. */
export const VERSION_CACHE = "version:";
export const WORDS_CACHE = "words";
export const SHELL = "/";
export const NOTICE_TITLE = "/notice-title";
