/** The page is one of `secret-hitler site`'s static files, and no server stands behind it. */
export const serverless = "serverless" in document.documentElement.dataset;

/** The folder of the front page. Every script lies in its assets/. */
export const siteRoot = new URL("..", import.meta.url).href;
