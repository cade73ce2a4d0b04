import type { ReactNode } from 'react';
import type { KeyHint } from './frame.tsx';

/** What a view needs in order to draw itself as one tab among several. */
export type TabBar = { title: string; bar: ReactNode; hint: KeyHint };
