import { drawTiles, tileSizes } from '../drawing/tiles.ts';
import { useRoom } from './frame.tsx';
import { Lines } from './lines.tsx';

function useLogoSize() {
  const { height, fullWidth } = useRoom();
  if (height >= 32 && fullWidth >= 90) return tileSizes.large;
  return height >= 18 ? tileSizes.normal : undefined;
}

export function useLogoHeight(): number {
  const size = useLogoSize();
  return size ? size.height + 1 : 0;
}

/** The name in tiles, where there is room for it. */
export function Logo() {
  const size = useLogoSize();
  const tiles = [...'wordtui'].map((letter) => ({ letter, look: 'ready' as const }));
  return size ? <Lines rows={[...drawTiles(tiles, size), []]} /> : null;
}
