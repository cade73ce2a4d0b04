/** Something that a player gave us cannot be used. The message names the cause, for the player. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What `action` gives, or nothing once `explain` has been told why it refused. */
export function unlessRefused<Value>(action: () => Value, explain: (reason: string) => void) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    explain(error.message);
    return undefined;
  }
}
