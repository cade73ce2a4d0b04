import { EventEmitter } from 'node:events';

/** Stands in for stdout, so that Ink hands over whole frames and never writes to the terminal. */
export function frameSink(
  columns: () => number,
  onFrame: (frame: string) => void,
): NodeJS.WriteStream {
  const sink = Object.assign(new EventEmitter(), { write: onFrame });
  return Object.defineProperty(sink, 'columns', { get: columns }) as unknown as NodeJS.WriteStream;
}

/** Stands in for stdin, so that Ink's text input gets only what is written here, and at once. */
export function keySource(): NodeJS.ReadStream {
  const unread: string[] = [];
  const nothing = () => {};
  const source = Object.assign(new EventEmitter(), {
    isTTY: true,
    setEncoding: nothing,
    setRawMode: nothing,
    ref: nothing,
    unref: nothing,
    read: () => unread.shift() ?? null,
    write(text: string) {
      unread.push(text);
      source.emit('readable');
    },
  });
  return source as unknown as NodeJS.ReadStream;
}
