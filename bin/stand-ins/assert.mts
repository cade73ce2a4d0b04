type Fields = Record<string, unknown>;

/** conf compares each file that it opens with a shallow copy. Node's own `assert` is slow to load. */
export default {
  deepEqual(one: Fields, other: Fields): void {
    const isShared = (key: string) => key in one && key in other && one[key] === other[key];
    if (!Object.keys({ ...one, ...other }).every(isShared))
      require('node:assert').deepEqual(one, other);
  },
};
