import { styledCharsFromTokens, tokenize } from '@alcalzone/ansi-tokenize';

/** Each line of a frame, with every character beside its styles, however the codes were written. */
export const cellsOf = (frame: string) =>
  frame.split('\n').map((line) =>
    styledCharsFromTokens(tokenize(line))
      .map(
        ({ value, styles }) =>
          value +
          styles
            .map(({ code }) => code)
            .sort()
            .join(''),
      )
      .join(),
  );
