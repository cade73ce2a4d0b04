/** A number, a bullet or a tick box. */
export const listMarker = /^(?:\d+[.)]\s*|\d+\s+(?=\p{L})|[-*+•◦▪]\s+)(?:\[[ xX]\]\s*)?/u;

/** Text without the Markdown and HTML that dress it. */
export function withoutMarkup(text: string): string {
  if (!/[*_`[<&]/.test(text)) return text.trim();
  return text
    .replace(/\[([^\][]*)\]\([^()]*\)/g, '$1')
    .replace(/<\/?(?:br|div|p)\b[^<>]*>|&nbsp;/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>|\[sound:[^\][]*\]/gi, '')
    .replace(/\*+|(?<![\p{L}\d])[_`]+|[_`]+(?![\p{L}\d])/gu, '')
    .trim();
}

/** "otter (noun)" or "otter [n.]" is otter. */
export function withoutAside(word: string): string {
  return word.endsWith(')') || word.endsWith(']')
    ? word.replace(/ *[([][^()[\]]*[)\]]$/, '')
    : word;
}

/** A line without what copying from a web page, a chat or a terminal leaves in it. */
export function withoutDebris(line: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is being removed
  return line.replace(/^(```|~~~)\w*\s*$|\x1b\[[\d;]*m|\0/g, '').replace(/[\u00a0\u202f]/g, ' ');
}
