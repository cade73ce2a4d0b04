// npm run pictures: plays the real program in a terminal emulator and saves what it shows.
import { rmSync, writeFileSync } from 'node:fs';
import { environment, scratch, TimedTerminal } from '../../test/bench/measure.ts';
import { launcher } from '../../test/support/real-program.ts';
import { toSvg } from './svg.ts';

const chain =
  'trip\rprint\rtear\rrain\rnote\repic\rcoat\rtuna\rapron\rnice\rear\rripe\reat\rtopic\r';

const pictures: [name: string, args: string, keys: string, shown: string][] = [
  ['precaution', 'precaution', `${chain}cur`, '› cur'],
  ['review', 'precaution', `${chain}exit\r\x1b[B\x1b[B`, 'M mark'],
  ['scramble', 'scramble --seed readme', 'equine\run', '› un'],
  ['dabble', 'dabble --rack xhetafmnoiesrbkualdw', 'ax\rfox\rhawk\rfla', '› fla'],
];

for (const [name, args, keys, shown] of pictures) {
  const terminal = new TimedTerminal(
    [launcher, ...args.split(' '), '--player', 'Ada'],
    environment(),
  );
  await terminal.untilShown('How to play');
  await terminal.press(`\r${keys}`, shown);
  writeFileSync(`docs/pictures/${name}.svg`, toSvg(terminal.emulator));
  await terminal.close();
}
rmSync(scratch, { recursive: true });
