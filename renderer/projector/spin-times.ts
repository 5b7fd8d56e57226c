// The moments of a spin, in ms from its start. The ball's path and its sound both keep to them.
import { SPIN_MS } from '../../electron/contract/roulette/views.ts';

/** The ball leaves the rim, and then first strikes the pockets. */
export const LEAVES_RIM_MS = 0.56 * SPIN_MS;
export const DROPS_MS = 0.66 * SPIN_MS;

/** Each bounce ends at one of these, and the last leaves the ball in its pocket. */
export const BOUNCES_MS = [0.72, 0.77, 0.81, 0.845, 0.87].map((share) => share * SPIN_MS);

/** The wheel stops a little before the spin is paid, since the projector starts a little after the clock. */
export const STOPS_MS = 0.96 * SPIN_MS;
