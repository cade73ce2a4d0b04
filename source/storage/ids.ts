import { crc32 } from 'node:zlib';
import { customAlphabet } from 'nanoid/non-secure';

/** Names a thing for good, or seeds a deal. In lower case, since it also names a file. */
export const newId = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 16);

/** An id that every computer gives to the same text. */
export const idOfText = (text: string) =>
  [crc32(text), crc32([...text.slice(-200)].reverse().join(''))]
    .map((half) => half.toString(36))
    .join('');
