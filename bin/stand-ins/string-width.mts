import type realWidth from 'string-width';
import { isSimpleText, withoutStyles } from '../../source/screen/terminal/simple-text.ts';

/** The real one takes longer to load than the rest of start-up, for emoji that we seldom draw. */
export default function stringWidth(...args: Parameters<typeof realWidth>): number {
  const [text, options] = args;
  const bare = withoutStyles(text);
  if (!options && isSimpleText(bare)) return bare.length;
  return require('string-width').default(...args);
}
