import { isSimpleText } from '../../source/screen/terminal/simple-text.ts';

type Settings = ConstructorParameters<typeof globalThis.Intl.Segmenter>;

/** Several libraries make an Intl.Segmenter as they load, which reads large Unicode tables. */
export class Segmenter implements Intl.Segmenter {
  static supportedLocalesOf = globalThis.Intl.Segmenter.supportedLocalesOf;
  readonly #settings: Settings;
  #made: Intl.Segmenter | undefined;

  constructor(...settings: Settings) {
    this.#settings = settings;
  }

  get #real(): Intl.Segmenter {
    this.#made ??= new globalThis.Intl.Segmenter(...this.#settings);
    return this.#made;
  }

  resolvedOptions() {
    return this.#real.resolvedOptions();
  }

  segment(input: string): Intl.Segments {
    const { granularity = 'grapheme' } = this.#settings[1] ?? {};
    if (granularity !== 'grapheme' || !isSimpleText(input)) return this.#real.segment(input);
    return {
      containing: (index) => this.#real.segment(input).containing(index),
      [Symbol.iterator]: () =>
        [...input].map((segment, index) => ({ segment, index, input })).values(),
    };
  }
}
