export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `M:SS`. */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** How much of the best was reached. A player's blocked words can take them past it. */
export function formatShare(reached: number, best: number): string {
  return `${best === 0 ? 100 : Math.min(100, Math.floor((100 * reached) / best))}%`;
}

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).trimEnd()}…` : text;
}

/** A clause as a sentence, or nothing for nothing. */
export const sentence = (clause: string | undefined) => clause && `${capitalise(clause)}.`;

/** "1st", "2nd". */
export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return place + ((!isTeen && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th');
}

/** "A, B and C". */
export function listed(items: readonly (string | number)[], last = 'and'): string {
  return items.length > 1
    ? `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`
    : items.join();
}

/** "Ada · replay", without the items that are missing. */
export const dotted = (...items: (string | false | 0 | null | undefined)[]) =>
  items.filter(Boolean).join(' · ');

/** What is said `about` a game, less its title if it begins with that. */
export const variantOf = (title: string, about: string) =>
  about.replace(new RegExp(`^${title}(, |$)`), '');

/** "Marathon (tiles ntaocni)". */
export function withVariant(title: string, about: string): string {
  const variant = variantOf(title, about);
  return variant ? `${title} (${variant})` : title;
}
