import { customAlphabet } from 'nanoid/non-secure';

/** Names a round or seeds a deal. In lower case, since it also names a file. */
export const newId = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 16);
