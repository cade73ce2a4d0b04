import { isSimpleText } from '../../source/screen/terminal/simple-text.ts';

/** Several libraries make an Intl.Segmenter as they load, which reads large Unicode tables. */
export class Segmenter {
  #real: Intl.Segmenter | undefined;

  segment(input: string): Iterable<Intl.SegmentData> {
    if (isSimpleText(input)) return [...input].map((segment, index) => ({ segment, index, input }));
    this.#real ??= new globalThis.Intl.Segmenter();
    return this.#real.segment(input);
  }
}
