import type { Player } from '../player.ts';

/** A player from a file whose name others have here. Only a person can say if two are one. */
export type Namesakes = { player: Player; holders: Player[]; isNew: boolean; file: number };

/** How many of each thing were written, or were new. */
export type Counts = Record<'players' | 'rounds' | 'matches' | 'lists' | 'houseWords', number>;

/** What an import did. `remarks` tell what changed, besides what was added. */
export type Imported = Counts & { remarks: string[]; namesakes: Namesakes[] };
