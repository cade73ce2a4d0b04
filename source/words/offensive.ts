import type { Sense } from './definition.ts';
import { wordsOf } from './gloss.ts';
import type { Synset } from './synset.ts';

/** A gloss that describes the word as an insult, rather than one that is about insults. */
const callsItselfOffensive =
  /(offensive|derogatory|disparaging|pejorative|obscene|vulgar|insulting|contemptuous|abusive) (\w+ ){0,2}(terms?|names?|words?|slang|reference|epithet)\b(?! or)|ethnic slur|\((\w+ )*(offensive|derogatory|pejorative|vulgar)\)|(used|considered) (\w+ )?(offensive|disparaging|derogator|pejorative)|term of (abuse|disparagement|contempt)/;

const isAboutSex =
  /\bsexual(ly)? (intercourse|activit|relation|desire|arous|excit|attract|stimulat|partner|pleasure|gratif|advance|promisc|favor|immoral|suggest|unfaith|act|interest|service|encounter|practice|provoc)|\b(have|having|for|oral|anal|illicit) sex\b|\b(copulat|promiscuous|prostitut|genitals|homosexual|erotic|pornograph|lustful|lascivious|seduc(e|tion))/;

/** Whether a sense is unfit to show unasked. Our own glosses have no synset. */
export function isOffensive(
  { base, gloss }: Sense,
  synset: Synset | undefined,
  isBlocked: (word: string) => boolean,
): boolean {
  if (isBlocked(base) || wordsOf(gloss).some((word) => isBlocked(word))) return true;
  if (!synset) return false;
  return (
    synset.labels.includes('offensive') ||
    callsItselfOffensive.test(gloss) ||
    isAboutSex.test(gloss)
  );
}
