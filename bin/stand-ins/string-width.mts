import type realWidth from 'string-width';
import { isSimpleText, withoutStyles } from '../../source/screen/terminal/simple-text.ts';

/** The real one takes longer to load than the rest of start-up, for emoji that we seldom draw. */
export default function stringWidth(...args: Parameters<typeof realWidth>): number {
  const [text, options] = args;
  if (!options && isSimpleText(text)) return withoutStyles(text).length;
  return require('string-width').default(...args);
}
