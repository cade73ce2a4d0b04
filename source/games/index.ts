import type { Game } from '../engine/game.ts';
import { dabble } from './dabble/index.ts';
import { precaution } from './precaution/index.ts';
import { scramble } from './scramble/index.ts';

/** The registry. Commands, menus, results and the daily set are all built from it, in this order. */
export const games: readonly Game[] = [precaution, scramble, dabble];
