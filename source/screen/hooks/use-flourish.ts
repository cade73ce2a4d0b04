import { useEffect, useState } from 'react';
import { chosenValue, flourishSetting } from '../../session/settings.ts';
import { useScreen } from '../context.ts';

const frames = 12;
const frameTime = 40;

/**
 * How far a flourish has got, from 0 to 1, for half a second after `moment` becomes something new.
 * It only draws: keys go on as ever, and nothing runs once it is over.
 */
export function useFlourish(moment: unknown): number | undefined {
  const { clock, player } = useScreen().session;
  const [shown, setShown] = useState({ moment, frame: 0 });
  const frame = shown.moment === moment ? shown.frame : 0;
  const isOn = Boolean(moment) && frame < frames && chosenValue(player, flourishSetting) === 'on';
  useEffect(
    () => (isOn ? clock.after(frameTime, () => setShown({ moment, frame: frame + 1 })) : undefined),
    [isOn, clock, moment, frame],
  );
  return isOn ? (frame + 1) / frames : undefined;
}
