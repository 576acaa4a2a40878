export const isQuickTunnel = (host: string) => host.endsWith(".trycloudflare.com");

/** This page's address will be gone after the server's next restart. */
export const addressChanges = isQuickTunnel(location.hostname);
