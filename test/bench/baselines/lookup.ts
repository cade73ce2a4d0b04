// Loads the word list and finds every word that some letters spell. Prints the time and the count.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Trie } from '@kamilmielnik/trie';
import { dictPath } from '../../../source/storage/package-files.ts';
import { WordList } from '../../../source/words/word-list.ts';

type PrefixTree = (words: string[]) => { getSubAnagrams(letters: string): string[] };
const prefixTree: PrefixTree = createRequire(import.meta.url)('trie-prefix-tree');

const [method = '', letters = '', serialised = ''] = process.argv.slice(2);
const list = () => new WordList(readFileSync(dictPath('en/accepted.txt')));

function walk(trie: Trie, prefix: string, left: string): string[] {
  if (!trie.hasPrefix(prefix) && !trie.has(prefix)) return [];
  const longer = [...new Set(left)].flatMap((letter) =>
    walk(trie, prefix + letter, left.replace(letter, '')),
  );
  return trie.has(prefix) ? [prefix, ...longer] : longer;
}

const methods: Record<string, () => string[]> = {
  wordtui: () => list().formable(letters),
  'trie-prefix-tree': () => prefixTree(list().all()).getSubAnagrams(letters),
  // From its own serialised form, which is its quickest way to load.
  '@kamilmielnik/trie': () =>
    walk(Trie.deserialize(readFileSync(serialised, 'latin1')), '', letters),
};

const start = performance.now();
const found = methods[method]?.();
console.log(JSON.stringify({ time: performance.now() - start, found: found?.length }));
