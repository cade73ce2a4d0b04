/** Reviews, results and help are written once as blocks, which both front ends lay out. */
export type Tone = 'strong' | 'muted' | 'accent' | 'good' | 'bad' | 'warn';

/** A span with a `word` can be selected, to read its meaning or keep it in the word book. */
export type Span = { text: string; tone?: Tone; word?: string };
export type Phrase = string | Span;

export type DayMark = 'played' | 'daily';

export type Block =
  | { kind: 'heading'; text: string }
  | { kind: 'text'; phrases: Phrase[] }
  | { kind: 'gap' }
  | { kind: 'words'; words: readonly string[]; found?: ReadonlySet<string>; rareFrom?: number }
  | { kind: 'table'; header?: string[]; rows: Phrase[][] }
  | { kind: 'tiles'; word: string; isLit: boolean }
  | { kind: 'bars'; rows: { label: string; value: number }[] }
  | { kind: 'trend'; values: number[] }
  | { kind: 'calendar'; today: string; marks: Readonly<Record<string, DayMark>> };

export const gap: Block = { kind: 'gap' };

export const heading = (text: string): Block => ({ kind: 'heading', text });

export const text = (...phrases: Phrase[]): Block => ({ kind: 'text', phrases });

export const toned = (tone: Tone, content: string): Span => ({ text: content, tone });

export const wordSpan = (word: string, tone: Tone = 'accent'): Span => ({ text: word, tone, word });

export const toSpan = (phrase: Phrase): Span =>
  typeof phrase === 'string' ? { text: phrase } : phrase;

/** "a, b, c", each selectable. */
export function wordSpans(words: readonly string[]): Phrase[] {
  return words.flatMap((word, index) => (index === 0 ? [wordSpan(word)] : [', ', wordSpan(word)]));
}

export function paragraphs(texts: readonly string[]): Block[] {
  return texts.flatMap((content, index) => (index === 0 ? [text(content)] : [gap, text(content)]));
}
