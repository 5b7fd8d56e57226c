import { scratchHost } from './scratch-host.ts';

/** An app that has opened on a hand in play, and stops with the test. */
export const midHand = (scene?) => scratchHost().prepare(scene).launch();
