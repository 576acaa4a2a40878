import { siteRoot } from "../browser/site";

interface Manifest {
  /** A hash of this page and all that it loads. A server names its own in each welcome. */
  build: string;
  languages: { code: string; name: string }[];
  /** The version in the name of every file of messages. */
  messages: string;
  /** The first script is the feature itself, and the others are what it imports. */
  features: Record<string, { scripts: [string, ...string[]]; styles?: string }>;
  /** The list of every asset, for the host on this device and for playing offline. */
  files: string;
}

/** The files that load later. build.mjs writes it into the page. */
export const manifest: Manifest = JSON.parse(document.getElementById("manifest")?.textContent ?? "");

export const assetUrl = (file: string) => `${siteRoot}assets/${file}`;
