/** The members of a game's rules that only word or lay out play, and the helpers only they use. */
const members = [
  'about',
  'board',
  'grade',
  'instructions',
  'react',
  'review',
  'squares',
  'verdict',
];
const helpers = ['explain', 'maskFor', 'shareOf'];

/**
 * @typedef {{ name?: string }} Name
 * @param {{ node: { key?: Name, id?: Name } }} path
 */
function shouldIgnore({ node }) {
  const isWording = members.includes(node.key?.name ?? '') || helpers.includes(node.id?.name ?? '');
  return isWording ? 'Wording and layout' : undefined;
}

export const strykerPlugins = [{ kind: 'Ignore', name: 'wording', value: { shouldIgnore } }];
