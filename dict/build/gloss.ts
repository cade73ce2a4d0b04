/** Past this length, a gloss loses its afterthoughts. */
const comfortableLength = 100;

/** Each piece of clutter, and what takes its place. */
const repairs: [RegExp, string][] = [
  // Bracketed examples and notes on usage: (often followed by `to').
  [/\s*\([^()]*["`][^()]*\)/g, ''],
  // Examples, which follow the definition in double quotes.
  [/([;:,]|\be\.g\.,?)\s*".*/, ''],
  // A citation: "- Shakespeare".
  [/\s*[;,]?\s--? ?[A-Z][\w. ]+$/, ''],
  [/`([^`']*)'/g, '"$1"'],
  [/`/g, "'"],
  [/\s*--\s*/g, ' - '],
  [/\(\s+/g, '('],
  [/\s+/g, ' '],
  [/^[\s;:]+|[\s;:,]+$/g, ''],
];

/** WordNet's text as one line, without examples, citations and typewriter quotes. */
export function tidyGloss(text: string): string {
  return shorten(
    repairs.reduce((gloss, [clutter, repair]) => gloss.replace(clutter, repair), text),
  );
}

function shorten(gloss: string): string {
  if (gloss.length <= comfortableLength) return gloss;
  // A semicolon inside brackets does not end a clause.
  const [first = '', ...others] = gloss.split(/; (?![^(]*\))/);
  let kept = first;
  for (const clause of others) {
    if (kept.length > 20 && kept.length + clause.length + 2 > comfortableLength) break;
    kept += `; ${clause}`;
  }
  return kept;
}
