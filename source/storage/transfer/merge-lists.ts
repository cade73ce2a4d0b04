import { uniq } from 'es-toolkit/array';
import { isEqual } from 'es-toolkit/predicate';
import { listed } from '../../text/format.ts';
import { InputError } from '../../text/input-error.ts';
import { newId } from '../ids.ts';
import { follows, isKinOf, type KeptList, superseding } from '../kept-list.ts';
import type { Lists } from '../lists.ts';
import { givenNameOf, isNamedLater, nameKey, withFreeName } from '../names.ts';
import type { Imported } from './imported.ts';

/** A later edit of a list replaces an earlier one. Versions that have gone separate ways are both kept. */
export function mergeLists(lists: Lists, arrivals: readonly KeptList[], done: Imported): void {
  const before = new Map(lists.all().map((list) => [list.key, list]));
  const after = new Map(before);
  const taken = new Set([...before.values()].map(({ name }) => nameKey(name)));

  for (const theirs of arrivals) {
    // Two lists of the same name and the same words were made from one file.
    const isTwin = (own: KeptList) =>
      own.words === theirs.words && nameKey(givenNameOf(own)) === nameKey(givenNameOf(theirs));
    const kin = [...after.values()].filter((own) => isKinOf(own, theirs) || isTwin(own));
    const ids = uniq([...kin, theirs].flatMap((list) => list.ids));
    for (const own of kin) after.set(own.key, { ...own, ids: uniq([...own.ids, ...ids]) });
    const newer = kin.find((own) => follows(own, theirs));
    const older = kin.filter((own) => follows(theirs, own) || own.words === theirs.words);
    const own = newer ?? older[0];
    if (!own) {
      const key = after.has(theirs.key) ? newId() : theirs.key;
      after.set(key, {
        ...theirs,
        key,
        ids: uniq([...theirs.ids, ...ids]),
        ...withFreeName(theirs, taken),
      });
      continue;
    }
    const replaced = newer ? [] : older;
    let merged = [own, ...replaced, theirs].reduce(superseding, { ...(newer ?? theirs), ids });
    for (const other of replaced.slice(1)) after.delete(other.key);
    for (const { name } of [own, ...replaced]) taken.delete(nameKey(name));
    // A number that is no longer needed is dropped only when two versions become one.
    const named = isNamedLater(theirs, own)
      ? withFreeName(theirs, taken)
      : replaced.length > 1
        ? withFreeName(own, taken)
        : own;
    merged = {
      ...merged,
      key: own.key,
      name: named.name,
      givenName: named.givenName,
      namedAt: named.namedAt,
    };
    taken.add(nameKey(merged.name));
    after.set(own.key, merged);
  }

  for (const key of uniq([...after.keys(), ...before.keys()])) {
    const [was, now] = [before.get(key), after.get(key)];
    if (was && now && JSON.stringify(was) === JSON.stringify({ ...was, ...now })) continue;
    lists.locked(() => {
      const file = lists.file(key);
      if (!isEqual(file.read(), was))
        throw new InputError(
          `${was?.name ?? now?.name} has just been changed in another window. Nothing was imported.`,
        );
      if (now) file.replace(now);
      else file.remove();
    });
    if (now && !was) done.lists++;
    const remark = now && remarkOn(was, now, [...after.values()]);
    if (remark) done.remarks.push(remark);
  }
}

function remarkOn(was: KeptList | undefined, now: KeptList, all: readonly KeptList[]) {
  if (was) {
    const changes = [
      was.words !== now.words && 'updated',
      was.name !== now.name && `renamed ${now.name}`,
    ];
    const made = changes.filter((change) => change !== false);
    return made.length > 0 ? `The list ${was.name} has been ${listed(made)}.` : undefined;
  }
  const other = all.find((list) => list !== now && isKinOf(list, now));
  if (!other && !now.givenName) return undefined;
  return other
    ? `${other.name} has been changed in two places, so both are kept: the other is ${now.name}. They share their results. Remove the one that you do not want.`
    : `Another list is called ${now.givenName}, so both are kept: the new one is ${now.name}.`;
}
