// Turns src/locales into modules, cut so that a feature's messages load with the feature.
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/compile-module.js";

/** Each language's messages, by its code. */
export async function readLocales(folder) {
  const files = (await readdir(folder)).filter((file) => file.endsWith(".json")).sort();
  const read = async (file) => JSON.parse(await readFile(path.join(folder, file), "utf8"));
  return Object.fromEntries(
    await Promise.all(files.map(async (file) => [path.basename(file, ".json"), await read(file)])),
  );
}

/** Messages become functions here, since compiling them in the browser would need eval. */
export function compile(code, messages) {
  const format = new MessageFormat(code);
  for (const [key, message] of Object.entries(messages)) {
    try {
      format.compile(message);
    } catch (error) {
      throw new Error(`${code}.json, "${key}": ${error.message}`);
    }
  }
  return compileModule(format, messages);
}

/** The keys that a script can ask for: those it quotes, and those that start as one of its templates does. */
export function keysUsedBy(script, keys) {
  const starts = [...script.matchAll(/`(\w+\.[\w.]*)\$\{/g)].map(([, start]) => start);
  return keys.filter((key) => script.includes(`"${key}"`) || starts.some((start) => key.startsWith(start)));
}
