import { existsSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import Conf from 'conf';
import * as v from 'valibot';
import { ensureWritable, replaceFile, setAside } from './folders.ts';
import { describeFailure, errorCode, type Notices } from './notices.ts';

export const formatVersion = 1;

export class NewerFormatError extends Error {
  constructor(path: string) {
    super(`${path} comes from a newer wordtui, and is left as it is.`);
  }
}

const Versioned = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

type Fields = Record<string, unknown>;

/**
 * One conf file, with a format version and a checked shape. A copy of each write is kept beside
 * it, to take its place if it is ever found damaged.
 */
export class StoredFile<Value extends Fields> {
  readonly #backup: string;
  /** conf parses the file on each access, so the last text is remembered with its value. */
  #known: { text: string; value: Value } | undefined;

  constructor(
    readonly path: string,
    readonly schema: v.GenericSchema<unknown, Value>,
    readonly notices: Notices,
  ) {
    this.#backup = `${path}.bak`;
  }

  exists(): boolean {
    return existsSync(this.path) || existsSync(this.#backup);
  }

  /** Nothing where there is no usable file. The player has then been told why, if there was one. */
  read(): Value | undefined {
    try {
      return this.readForUpdate();
    } catch (error) {
      const isNewer = error instanceof NewerFormatError;
      this.notices.add(
        isNewer ? error.message : `Cannot read ${this.path}: ${describeFailure(error)}`,
      );
      return undefined;
    }
  }

  /** Throws where a file is there but cannot be read, so that it is not then written over. */
  readForUpdate(): Value | undefined {
    if (!this.exists()) return undefined;
    this.#known = undefined;
    try {
      this.#open();
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.notices.add(`A damaged file was set aside as ${setAside(this.path)}`);
    }
    return this.#knownValue() ?? this.#restore();
  }

  write(value: Value): void {
    ensureWritable(dirname(this.path));
    const text = JSON.stringify({ version: formatVersion, ...value });
    let file: Conf<Fields>;
    try {
      file = this.#open(text);
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.readForUpdate();
      file = this.#open(text);
    }
    file.store = value;
    this.#known = { text, value };
    replaceFile(this.#backup, text);
  }

  remove(): void {
    // The copy goes first, or a kill in between would bring the file back.
    rmSync(this.#backup, { force: true });
    rmSync(this.path, { force: true });
  }

  #knownValue(): Value | undefined {
    return this.#known?.value;
  }

  #open(textToWrite = ''): Conf<Fields> {
    return new Conf<Fields>({
      cwd: dirname(this.path),
      configName: basename(this.path, '.json'),
      serialize: () => textToWrite,
      deserialize: (text) => {
        if (text !== this.#known?.text) this.#known = { text, value: this.#parse(text) };
        return this.#known.value;
      },
    });
  }

  #parse(text: string): Value {
    // An editor on Windows may have added a byte-order mark, which trimming removes.
    const fields = v.parse(Versioned, JSON.parse(text.trim()));
    if (fields.version > formatVersion) throw new NewerFormatError(this.path);
    return v.parse(this.schema, fields);
  }

  #restore(): Value | undefined {
    try {
      const text = readFileSync(this.#backup, 'utf8');
      const value = this.#parse(text);
      this.notices.trySaving(() => replaceFile(this.path, text));
      return value;
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return undefined;
      if (!isDamage(error)) throw error;
      this.notices.add(`A damaged file was set aside as ${setAside(this.#backup)}`);
      return undefined;
    }
  }
}

function isDamage(error: unknown): boolean {
  return error instanceof SyntaxError || v.isValiError(error);
}
