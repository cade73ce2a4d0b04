export type Clock = {
  /** Milliseconds from a monotonic source. */
  now(): number;
  /** The wall clock, for calendars only. */
  date(): Date;
  /** Runs `action` later. The function returned cancels it. */
  after(milliseconds: number, action: () => void): () => void;
};
