import type RealOutput from '../../node_modules/ink/build/output.js';
import stringWidth from './string-width.mts';

type Write = Parameters<RealOutput['write']>;

/**
 * Ink makes an object for every cell of every frame, so that texts can overlap or be clipped.
 * Ours lie side by side, and need only be joined.
 */
export default class Output {
  readonly #writes: Write[] = [];

  constructor(readonly size: { width: number; height: number }) {}

  write(...write: Write): void {
    this.#writes.push(write);
  }

  get(): ReturnType<RealOutput['get']> {
    const { height } = this.size;
    const rows = Array.from({ length: height }, () => ({ text: '', x: 0, last: '' }));
    const fromTheLeft = this.#writes.toSorted(([x], [otherX]) => x - otherX);
    for (const [x, y, text, { transformers }] of fromTheLeft) {
      for (const [index, line] of text.split('\n').entries()) {
        const row = rows[y + index];
        const piece = transformers.reduce((made, transform) => transform(made, index), line);
        if (!row || piece === '') continue;
        // Most pieces end their row, and need never be measured.
        const gap = x - row.x - stringWidth(row.last);
        if (gap < 0) return this.getFromInk();
        rows[y + index] = { text: row.text + ' '.repeat(gap) + piece, x, last: piece };
      }
    }
    return { output: rows.map(({ text }) => text.trimEnd()).join('\n'), height };
  }

  getFromInk(): ReturnType<RealOutput['get']> {
    const real: RealOutput = new (require('../../node_modules/ink/build/output.js').default)(
      this.size,
    );
    for (const write of this.#writes) real.write(...write);
    return real.get();
  }
}
