import { useLayoutEffect } from 'react';
import { useScreen } from '../context.ts';
import type { Key } from '../terminal/keys.ts';

/** Hears every key while this view is the one on show. */
export function useKeys(onKey: (key: Key) => void): void {
  const { keyboard, isActive } = useScreen();
  useLayoutEffect(() => (isActive ? keyboard.listen(onKey) : undefined));
}
