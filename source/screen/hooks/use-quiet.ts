import { useEffect, useState } from 'react';
import { quietAfterTime } from '../../engine/round.ts';
import { useScreen } from '../context.ts';
import { useKeys } from './use-keys.ts';

/** False until the player has stopped typing, where `mustWait`; so keys in flight do nothing. */
export function useQuiet(mustWait: boolean): boolean {
  const { clock } = useScreen().session;
  const [typing, setTyping] = useState<object | undefined>(mustWait ? {} : undefined);
  useKeys(({ name }) => {
    if (!typing) return;
    // Someone who reaches for an arrow has seen the result.
    const isLooking = ['up', 'down', 'pageup', 'pagedown'].includes(name);
    if (isLooking) setTyping(undefined);
    else if (name !== 'escape') setTyping({});
  });
  useEffect(
    () => typing && clock.after(quietAfterTime, () => setTyping(undefined)),
    [typing, clock],
  );
  return !typing;
}
