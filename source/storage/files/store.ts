import { existsSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { writeFileSync as writeWhole } from 'atomically';
import Conf from 'conf';
import { range } from 'es-toolkit/math';
import * as v from 'valibot';
import { beforeChanging } from './all-or-nothing.ts';
import { ensureWritable, setAside } from './folders.ts';
import { describeFailure, type Notices } from './notices.ts';
import { withRetries } from './retry.ts';

export const formatVersion = 3;

// With SNAP set, conf writes in place, and another window may read half a file. wordtui is no snap:
// the variable is inherited from the terminal of an editor that is one.
delete process.env.SNAP;

export class NewerFormatError extends Error {
  constructor(path: string) {
    super(`${path} comes from a newer wordtui, and is left as it is.`);
  }
}

export type Format<Fields> = {
  schema: v.GenericSchema<unknown, Fields>;
  defaults?: Fields;
  /**
   * Each turns the fields of the version that names it into those of the next. They run as conf
   * reads: its own `migrations` write on opening, without our lock and even on a read-only disk.
   */
  migrations?: Record<number, (fields: unknown) => unknown>;
  /** For what cannot be made again: a copy that takes the file's place if it is found damaged. */
  isBackedUp?: boolean;
};

const Versioned = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** A typed conf store that writes nothing until asked, and sets a damaged file aside. */
export class Store<Fields extends Record<string, unknown>> {
  readonly #backup: string;
  /** conf parses the file on each access, so the last text is remembered with its fields. */
  #last: { text: string; fields: Fields } | undefined;

  constructor(
    readonly path: string,
    readonly format: Format<Fields>,
    readonly notices: Notices,
  ) {
    this.#backup = `${path}.bak`;
  }

  exists(): boolean {
    return existsSync(this.path) || this.#hasBackup();
  }

  /** Nothing where there is no usable file. The player has then been told why, if there was one. */
  read(): Fields | undefined {
    try {
      return this.readForUpdate();
    } catch (error) {
      const failure = `Cannot read ${this.path}: ${describeFailure(error)}`;
      this.notices.add(error instanceof NewerFormatError ? error.message : failure);
      return undefined;
    }
  }

  /** Throws where the file is there but cannot be read, so that it is not then written over. */
  readForUpdate(): Fields | undefined {
    const fields = this.exists() ? this.#open().store : {};
    return Object.keys(fields).length > 0 ? (fields as Fields) : undefined;
  }

  /** Call under a lock. */
  update<Key extends keyof Fields>(key: Key, change: (value: Fields[Key]) => Fields[Key]): void {
    this.#write((conf) => conf.set(key, change(conf.get(key))), this.format.defaults);
  }

  replace(fields: Fields): void {
    this.#write((conf) => {
      conf.store = fields;
    });
  }

  remove(): void {
    beforeChanging(this.path, this.#backup);
    for (const path of [this.#backup, this.path]) withRetries(() => rmSync(path, { force: true }));
  }

  #hasBackup(): boolean {
    return Boolean(this.format.isBackedUp) && existsSync(this.#backup);
  }

  #write(change: (conf: Conf<Fields>) => void, defaults?: Fields): void {
    beforeChanging(this.path, this.#backup);
    ensureWritable(dirname(this.path));
    change(this.#open(defaults));
    if (!this.format.isBackedUp) rmSync(this.#backup, { force: true });
    else writeWhole(this.#backup, this.#last?.text, { fsync: false });
  }

  #open(defaults?: Fields): Conf<Fields> {
    if (!existsSync(this.path) && this.#hasBackup())
      writeWhole(this.path, readFileSync(this.#backup));
    try {
      return new Conf<Fields>({
        cwd: dirname(this.path),
        configName: basename(this.path, '.json'),
        defaults,
        deserialize: (text) => this.#parse(text),
        serialize: (fields) => {
          const text = JSON.stringify({ version: formatVersion, ...fields });
          // What cannot be read back is never written.
          this.#parse(text);
          return text;
        },
      });
    } catch (error) {
      if (!(error instanceof SyntaxError || v.isValiError(error)) || !existsSync(this.path))
        throw error;
      const isCopyDamaged =
        existsSync(this.#backup) && readFileSync(this.#backup).equals(readFileSync(this.path));
      if (isCopyDamaged) rmSync(this.#backup);
      setAside(this.path, this.notices);
      return this.#open(defaults);
    }
  }

  #parse(text: string): Fields {
    if (text === this.#last?.text) return this.#last.fields;
    // An editor on Windows may have added a byte-order mark, which trimming removes.
    const stored = v.parse(Versioned, JSON.parse(text.trim()));
    if (stored.version > formatVersion) throw new NewerFormatError(this.path);
    const migrated = range(stored.version, formatVersion).reduce<unknown>(
      (fields, version) => this.format.migrations?.[version]?.(fields) ?? fields,
      stored,
    );
    this.#last = { text, fields: v.parse(this.format.schema, migrated) };
    return this.#last.fields;
  }
}
