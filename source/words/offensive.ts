import { wordsOf } from './gloss.ts';
import type { Synset } from './synset.ts';

/** A gloss that describes the word as an insult, rather than one that is about insults. */
const callsItselfOffensive =
  /(offensive|derogatory|disparaging|pejorative|obscene|vulgar|insulting|contemptuous|abusive) (\w+ ){0,2}(terms?|names?|words?|slang|reference|epithet)\b(?! or)|ethnic slur|\((\w+ )*(offensive|derogatory|pejorative|vulgar)\)|(used|considered) (\w+ )?(offensive|disparaging|derogator|pejorative)|term of (abuse|disparagement|contempt)/;

const isAboutSex =
  /\bsexual(ly)? (intercourse|activit|relation|desire|arous|excit|attract|stimulat|partner|pleasure|gratif|advance|promisc|favor|immoral|suggest|unfaith|act|interest|service|encounter|practice|provoc)|\b(have|having|for|oral|anal|illicit) sex\b|\b(copulat|promiscuous|prostitut|genitals|homosexual|erotic|pornograph|lustful|lascivious|seduc(e|tion))/;

/** Whether a meaning is unfit to show to a child who did not ask for it. */
export function isOffensive(
  synset: Synset,
  gloss: string,
  isBlocked: (word: string) => boolean,
): boolean {
  if (synset.labels.includes('offensive')) return true;
  if (callsItselfOffensive.test(gloss) || isAboutSex.test(gloss)) return true;
  return wordsOf(gloss).some(isBlocked);
}
