// Seeded look-alikes of the sampled sites. The substitutes are drawn without regard to the core's own tables:
// accents come from Unicode's compositions, and the rest from the short lists below.

import { readFileSync } from "node:fs";

const SEED = 20261;

function generator(seed) {
  let state = seed;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

const pairs = (text) => Object.fromEntries(text.split(" ").map(([plain, ...twins]) => [plain, twins]));

const ACCENTED = {};
for (let point = 0xe0; point <= 0x1eff; point++) {
  const letter = String.fromCodePoint(point);
  const [base, mark] = letter.normalize("NFD");
  if (mark && /[a-z]/.test(base)) ACCENTED[base] = [...(ACCENTED[base] ?? []), letter];
}
const LATIN_VARIANTS = pairs("aɑᴀ bƅɓ cƈᴄ dđɗ eɇᴇ fƒ gɡɢ hħɦ iıɩ jʝ kƙĸ lłɫ mɱ nŋɲ oøᴏ pƥ rɍɾ sʂ tŧƭ uʉ vʋ wᴡ yƴɏ zƶ");
const CYRILLIC = pairs("aа bь cс dԁ eе hһ iі jј kк lӏ mм nп oо pр qԛ rг sѕ tт wԝ xх yу");
const GREEK_AND_ARMENIAN = pairs("aα gց hհ iι kκ nηո oοօ pρ qզ tτ uυս vν wω xχ yγ");
const ASCII = { m: ["rn"], l: ["1"], o: ["0"] };

/** Replaces `count` of the name's letters, or all of them. Undefined when the table can't. */
function disguise(name, table, count, pick) {
  const letters = [...name];
  const open = letters.flatMap((letter, at) => (table[letter] ? [at] : []));
  const wanted = count ?? letters.filter((letter) => /[a-z]/.test(letter)).length;
  if (wanted === 0 || open.length < wanted) return undefined;
  for (let done = 0; done < wanted; done++) {
    const [at] = open.splice(pick(open.length), 1);
    letters[at] = table[letters[at]][pick(table[letters[at]].length)];
  }
  return letters.join("");
}

const KINDS = [
  ["one accent", ACCENTED, 1],
  ["two accents", ACCENTED, 2],
  ["one Latin variant", LATIN_VARIANTS, 1],
  ["one Cyrillic letter", CYRILLIC, 1],
  ["one Greek or Armenian letter", GREEK_AND_ARMENIAN, 1],
  ["all Cyrillic", CYRILLIC, undefined],
  ["rn, 1 or 0", ASCII, 1],
];

/** One `{ tier, kind, host, site }` for each sampled site and each kind that its name allows. */
export function lookalikes() {
  const pick = generator(SEED);
  const sample = readFileSync(new URL("../data/sample.tsv", import.meta.url), "utf8")
    .trim()
    .split("\n");
  return sample.flatMap((line) => {
    const [tier, site] = line.split("\t");
    const [name, ...suffix] = site.split(".");
    return KINDS.flatMap(([kind, table, count]) => {
      const disguised = disguise(name, table, count, pick);
      return disguised ? [{ tier, kind, site, host: [disguised, ...suffix].join(".") }] : [];
    });
  });
}
