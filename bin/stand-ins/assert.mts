// Loading Node's own would hold up every start, for two checks that nearly always pass at a glance.

export function equal(one: unknown, other: unknown, message?: string): void {
  if (one !== other) require('node:assert').equal(one, other, message);
}

export function deepEqual(one: Record<string, unknown>, other: Record<string, unknown>): void {
  const isShared = (key: string) => key in one && key in other && one[key] === other[key];
  if (!Object.keys({ ...one, ...other }).every(isShared))
    require('node:assert').deepEqual(one, other);
}

export default { equal, deepEqual };
