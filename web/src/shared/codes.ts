/** Finds codes in what people type and paste. */

/** The letters that the server makes codes of. */
const LETTER = "[BCDFGHJ-NP-TVWXZ]";

/** Full-width letters become plain ones, and invisible characters go. */
const plain = (text: string) =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .toUpperCase();

const letters = (text: string) => text.replace(/[^\p{L}\d]/gu, "");

/** A code, or a link or message that holds one. A transfer link keeps its `#TRANSFER`. */
export function tableIn(typed: string): { code: string; hash: string } | null {
  // A mail filter wraps a link in one of its own. The letters of "https" could be a code.
  const text = plain(typed).replaceAll("%2F", "/").replaceAll("HTTPS:", "");
  const [, code, hash = ""] =
    text.match(/\/TV?\/([A-Z]{5})(?![A-Z\d])\/?(#[A-Z-]+)?/) ??
    letters(text).match(/^([A-Z]{5})$/) ??
    text.match(`\\b(${LETTER}{5})\\b`) ??
    text.match(`\\b((?:${LETTER}[ .-]?){4}${LETTER})\\b`) ??
    [];
  return code ? { code: letters(code), hash } : null;
}

/** A transfer code or a recovery code, which are groups of four letters. */
export function secretIn(typed: string): string {
  const text = plain(typed).replace(/.*#/s, "");
  const found = text.match(`\\b${LETTER}{4}(\\W*${LETTER}{4})+\\b`)?.[0] ?? text;
  return letters(found).replace(/.{4}(?=.)/gu, "$&-");
}
