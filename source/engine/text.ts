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

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Text from outside with nothing left that a terminal would obey or that reorders a line. */
export function printable(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is being removed
  return text.replace(/[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, '\ufffd');
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).trimEnd()}…` : text;
}

/** A player's text, made safe and short enough to name in a message. */
export function quote(text: string): string {
  return `"${printable(shorten(text, 40))}"`;
}
