/** Unique enough to name a round or seed a deal. node:crypto would add a twentieth to start-up. */
export function uniqueId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
}
