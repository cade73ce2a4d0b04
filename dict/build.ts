// Rebuilds every language's word lists and tables.
// Usage: npm run dict [-- SCOWL_FOLDER]

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { difference } from 'es-toolkit/array';
import { languages, shortLength } from '../source/storage/built-in/dictionaries.ts';
import { leastFamiliarity } from '../source/words/lexicon.ts';
import { buildAccepted } from './build/accepted.ts';
import { buildAnswers, findShowpieces } from './build/answers.ts';
import { buildBlocked } from './build/blocked.ts';
import { buildCommon } from './build/common.ts';
import { startDailyPools } from './build/daily-pools.ts';
import { writeEvenRacks } from './build/even-racks.ts';
import { buildFamiliarity, familiarScore } from './build/familiarity.ts';
import { readChosen, readEdits, writeSorted } from './build/files.ts';
import { buildIrregular } from './build/irregular.ts';
import { recipes } from './build/recipes.ts';
import { openScowl } from './build/scowl.ts';
import { writeSenseTables } from './build/sense-tables.ts';
import { buildMarathons, buildSources } from './build/sources.ts';
import { buildTabled } from './build/tabled.ts';
import { openUsage } from './build/usage.ts';

const [folder = '/usr/share/dict/scowl'] = process.argv.slice(2);
if (!existsSync(join(folder, 'english-words.95'))) {
  console.error(`SCOWL is not in ${folder}. Install it, or run: npm run dict -- FOLDER`);
  process.exit(2);
}

const scowl = openScowl(folder);
const accepted = buildAccepted(scowl);
const blocked = buildBlocked(scowl, accepted);
const usage = openUsage(scowl);
const showable = new Set([...accepted].filter((word) => !blocked.has(word)));
const common = buildCommon(scowl, usage, showable);
const familiarity = buildFamiliarity(scowl, usage, common);
const showpieces = findShowpieces(scowl, common);
const lists = {
  accepted,
  'short-accepted': [...accepted].filter(({ length }) => length <= shortLength),
  blocked,
  common,
  'short-common': [...common].filter(({ length }) => length <= shortLength),
  familiar: [...familiarity].flatMap(([word, score]) => (score >= familiarScore ? [word] : [])),
  ...buildAnswers(showpieces, common, familiarity),
  sources: buildSources(
    difference([...showpieces, ...readChosen('sources-add', common)], readEdits('sources-remove')),
    common,
  ),
  marathon: buildMarathons([...showpieces, ...readChosen('marathon-add', common)], familiarity),
};

for (const [name, words] of Object.entries(lists)) {
  const unique = new Set(words);
  writeSorted(`en/${name}.txt`, unique);
  console.log(`${name.padEnd(15)}${String(unique.size).padStart(7)}`);
}
writeSorted(
  'en/familiarity.txt',
  [...familiarity]
    .filter(([, score]) => score > leastFamiliarity)
    .map(([word, score]) => `${word} ${score.toFixed(1)}`),
);
writeSorted('en/irregular.tsv', buildIrregular());
writeSenseTables();

for (const [language, recipe] of Object.entries(recipes)) {
  buildTabled(language, recipe);
  startDailyPools(language);
}
for (const language of languages()) writeEvenRacks(language);
