// Draws users' text so that nothing in it hides, and nothing in it reorders what is around it.

import {
  type Arguments,
  argumentText,
  codePoint,
  isPlaceholder,
  type MessageKey,
  t,
  template,
  UNSEEN,
} from "../platform/i18n.ts";
import { type Child, h } from "./dom.ts";

/** How much of a parameter's key is drawn, or named in a label. */
export const LONGEST_KEY = 60;
/** The most that DNS allows. A host is drawn whole, since its end says whose it is. */
export const LONGEST_HOST = 253;

const SHOWN_CHARACTERS = 2000;
const RIGHT_TO_LEFT = String.raw`[\u0590-\u061B\u061D-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]`;
/** A character that would not show, which is the first group, or else a run of right-to-left words. */
const SPECIAL = `(${UNSEEN}|[^\\S ])|(${RIGHT_TO_LEFT}+(?: +${RIGHT_TO_LEFT}+)*)`;
/** Built at its first use, which takes longer than drawing a plain address does. */
let specialPattern: RegExp | undefined;
const NAMES: Record<string, string> = { "\n": "LF", "\r": "CR", "\t": "TAB", "\0": "NUL" };
const PLAIN_ASCII = /^[ -~]*$/;

/** The start of a text, never ending in half of a character. */
export function startOf(text: string, length: number): string {
  return text.length > length ? text.slice(0, length).replace(/\p{Cs}$/u, "") : text;
}

/** Names each character that would not show. Each right-to-left run is isolated, so delimiters keep their order. */
function withSpecialsMarked(text: string): Child[] {
  specialPattern ??= new RegExp(SPECIAL, "gu");
  const nodes: Child[] = [];
  let from = 0;
  for (const match of text.matchAll(specialPattern)) {
    const [found, unseen] = match;
    nodes.push(text.slice(from, match.index));
    nodes.push(unseen ? h("span", "mark", NAMES[found] ?? codePoint(found)) : h("bdi", "", found));
    if (found === "\n") nodes.push(h("br", ""));
    from = match.index + found.length;
  }
  return [...nodes, text.slice(from)];
}

/** The text up to `limit`, and then how many characters are left out. */
export function visible(whole: string, limit = SHOWN_CHARACTERS): Child[] {
  const text = startOf(whole, limit);
  const count = whole.length - text.length;
  const clipped = count > 0 && h("span", "clipped", t("more_characters", { count }));
  return [PLAIN_ASCII.test(text) ? text : withSpecialsMarked(text), clipped];
}

export const code = (text: string, className = "", limit = SHOWN_CHARACTERS) =>
  h("code", className, visible(text, limit));

/** Arguments that name a company or a service. They come from our own tables, and read as part of the sentence. */
const PROPER_NAMES = new Set(["brand", "wrapper", "through"]);

/** A message whose arguments are drawn as users' text. Any of them may be a host. */
export function sentence(key: MessageKey, values: Arguments = {}): Child[] {
  return template(key).map((part, index) => {
    if (!isPlaceholder(index)) return part;
    const value = values[part];
    if (typeof value !== "string") return argumentText(value);
    return PROPER_NAMES.has(part) ? h("b", "", visible(value, LONGEST_HOST)) : code(value, "", LONGEST_HOST);
  });
}
