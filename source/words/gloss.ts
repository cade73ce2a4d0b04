/** Past this length, a gloss loses its afterthoughts. */
const comfortableLength = 100;

/** WordNet's text as one line, without examples, citations and typewriter quotes. */
export function tidyGloss(text: string): string {
  const definition = text
    .replace(/\s*\([^()]*"[^()]*\)/g, '')
    .replace(/([;:,]|\be\.g\.,?)\s*".*/, '')
    .replace(/\s*[;,]?\s*--? ?[A-Z][\w. ]+$/, '')
    .replace(/`([^`']*)'/g, '"$1"')
    .replaceAll('`', "'")
    .replace(/\s*--\s*/g, ' - ')
    .replace(/\s+/g, ' ')
    .replace(/^[\s;:]+|[\s;:,]+$/g, '');
  return shorten(definition);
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

export function wordsOf(gloss: string): string[] {
  return gloss.toLowerCase().match(/[a-z]+/g) ?? [];
}
