import type { SceneView } from '../../electron/contract/projector-view.ts';

/** A game's scene finds its own places for the closing call, the small print and any interruption. */
export const TABLE_SCENES: readonly SceneView['scene'][] = ['table', 'room-round', 'roulette'];
