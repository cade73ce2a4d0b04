import type { Sense } from './definition.ts';

const blank = '___';

/** Endings that make one word out of another, longest first. */
const suffix =
  /(ations?|ically|ility|ments?|ness|able|ably|ible|ance|ence|less|ship|hood|ical|ings?|ions?|ists?|ism|ity|ive|ize|ise|ous|ful|ish|est|ers?|ors?|ant|ent|ate|ial|al|ed|en|es|ic|ly|th|s|y|e)$/;

const prefix = /^(under|over|anti|non|dis|mis|pre|un|re|in|im|ir|il|en|de)/;

/** The shortest run of letters that gives a word away wherever it occurs. */
const tellingLength = 4;

/** The gloss with the word and its relatives blanked out, so that a hint keeps its secret. */
export function maskWord(sense: Sense, word: string): string {
  const secrets = [word, sense.base];
  const secretStems = new Set(secrets.flatMap(stemsOf));
  const givesAway = (token: string): boolean =>
    secrets.some((secret) => overlaps(secret, token)) ||
    stemsOf(token).some((stem) => secretStems.has(stem));
  return sense.gloss.replace(/[a-z]+/gi, (token) =>
    givesAway(token.toLowerCase()) ? blank : token,
  );
}

/** Catches compounds: "rainfall" in the gloss of "rain", and "rain" in that of "rainbow". */
function overlaps(secret: string, token: string): boolean {
  const [short, long] = secret.length < token.length ? [secret, token] : [token, secret];
  if (short === long) return true;
  if (short.length < tellingLength) return false;
  return (
    long.startsWith(short) || long.endsWith(short) || (short === secret && long.includes(short))
  );
}

/** The word, and what is left as its endings and a prefix come off, spelled so that they compare. */
function stemsOf(word: string): string[] {
  const stems = [word];
  const unprefixed = word.replace(prefix, '');
  if (unprefixed !== word && unprefixed.length >= tellingLength) stems.push(unprefixed);
  for (const stem of stems) {
    const shorter = stem.replace(suffix, '');
    if (shorter !== stem && shorter.length >= 3) stems.push(shorter);
  }
  return stems.map((stem) => stem.replace(/(.)\1$/, '$1').replace(/y$/, 'i'));
}
