/** A link that holds a whole game file, zipped, after its `#`. No host needs to have stored it. */

import { bytesOf, textOf } from "../../shared/http/base64";

export async function pathHolding(file: Blob): Promise<string> {
  const zipped = new Response(file.stream().pipeThrough(new CompressionStream("gzip")));
  return `/replays#${textOf(new Uint8Array(await zipped.arrayBuffer()))}`;
}

/** A messenger may add to a link or cut it. The host unzips the file, and says if it is damaged. */
export function fileIn(hash: string, name: string): File {
  const letters = /[\w-]*/.exec(hash.slice(1))?.[0] ?? "";
  return new File([bytesOf(letters.length % 4 === 1 ? letters.slice(0, -1) : letters)], name);
}
