import { join } from 'node:path';
import type { Computer } from './computer.tsx';
import { scratchFolder } from './scratch.ts';

export async function exportOf(computer: Computer, ...extra: string[]): Promise<string> {
  const path = join(scratchFolder(), 'export.json');
  const { status, error } = await computer.run(['export', path, ...extra]);
  if (status !== 0) throw new Error(error);
  return path;
}

/** Exports from one computer, imports on another, and gives what the import printed. */
export async function carry(from: Computer, to: Computer, ...extra: string[]): Promise<string> {
  const { out, error } = await to.run(['import', await exportOf(from), ...extra]);
  if (error) throw new Error(error);
  return out;
}

export const namesOn = (computer: Computer) => computer.data.players().map(({ name }) => name);

/** Each list's name, and its words with their meanings. */
export const listsOn = (computer: Computer) =>
  Object.fromEntries(computer.data.lists.all().map(({ name, words }) => [name, words]));
