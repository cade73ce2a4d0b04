/** Something that a player gave us cannot be used. The message names the cause, for the player. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
