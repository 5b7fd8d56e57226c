// Where the wheel and the ball are at each moment of a spin. Angles are degrees clockwise from the top,
// and distances are hundredths of the wheel's radius.
import { POCKETS, type Pocket, type Wheel } from '../../../electron/contract/roulette/rules.ts';
import { BOUNCES_MS, DROPS_MS, LEAVES_RIM_MS, STOPS_MS } from '../spin-times.ts';

export const RADII = { rim: 88, numbers: 82, pockets: 66, rest: 58, cone: 50, ball: 4.2 } as const;

export interface BallPosition {
  readonly angle: number;
  readonly radius: number;
}

export interface Throw {
  readonly wheel: Wheel;
  readonly pocket: Pocket;
  /** The spin's number chooses how the ball bounces, so that the room cannot learn where a bounce leads. */
  readonly number: number;
}

/** The turns are whole, so the wheel always rests with its zero at the top, whatever was drawn. */
const WHEEL_TURNS = 3;

/** The ball's speed as it is thrown and as it drops, in degrees a ms. */
const [FASTEST, SLOWEST] = [0.72, 0.13];

/** How many pockets each bounce carries the ball against the wheel. */
const BOUNCES = [
  [8, 4, 2, -1, 0],
  [6, 5, -2, 1, 1],
  [10, 3, 3, 1, -1],
  [7, -2, 3, 2, 0],
  [9, 6, 1, 2, 1],
] as const;
const BOUNCE_HEIGHTS = [21, 15, 10, 6, 2.5];

const shareOf = (ms: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (ms - from) / (to - from)));

export const pocketAngle = (wheel: Wheel, pocket: Pocket): number =>
  (360 * POCKETS[wheel].indexOf(pocket)) / POCKETS[wheel].length;

export const wheelAngleAt = (ms: number): number =>
  360 * WHEEL_TURNS * (1 - (1 - shareOf(ms, 0, STOPS_MS)) ** 2);

/** From the drop onward, the ball is carried by the wheel, and is the bounces still to come from its pocket. */
function amongPockets({ wheel, pocket, number }: Throw, ms: number): BallPosition {
  let angle = wheelAngleAt(ms) + pocketAngle(wheel, pocket);
  let radius: number = RADII.rest;
  for (const [bounce, pockets] of (BOUNCES[number % BOUNCES.length] ?? []).entries()) {
    const gone = shareOf(ms, BOUNCES_MS[bounce - 1] ?? DROPS_MS, BOUNCES_MS[bounce] ?? STOPS_MS);
    angle += ((1 - gone) * pockets * 360) / POCKETS[wheel].length;
    radius += 4 * gone * (1 - gone) * (BOUNCE_HEIGHTS[bounce] ?? 0);
  }
  return { angle, radius };
}

const freeRunAt = (ms: number): number =>
  -ms * (FASTEST - ((FASTEST - SLOWEST) * ms) / (2 * DROPS_MS));

/** Every throw starts alike. The part of a turn that brings it to its pocket is spread over the whole run. */
export function ballAt(thrown: Throw, ms: number): BallPosition {
  const gap = freeRunAt(DROPS_MS) - amongPockets(thrown, DROPS_MS).angle;
  const wholeTurns = 360 * Math.floor(gap / 360);
  if (ms >= DROPS_MS) {
    const { angle, radius } = amongPockets(thrown, ms);
    return { angle: angle + wholeTurns, radius };
  }
  const gone = ms / DROPS_MS;
  return {
    angle: freeRunAt(ms) - (gap - wholeTurns) * gone ** 2 * (3 - 2 * gone),
    radius: RADII.rim - (RADII.rim - RADII.rest) * shareOf(ms, LEAVES_RIM_MS, DROPS_MS) ** 2.5,
  };
}

/** The ball's element lies at the wheel's centre, and a translation is in shares of its own size. */
export const ballTransform = ({ angle, radius }: BallPosition): string =>
  `rotate(${angle.toFixed(2)}deg) translateY(${((-50 * radius) / RADII.ball).toFixed(1)}%)`;

const KEYFRAMES = 288;

/** Both animations last `STOPS_MS`. They are worked out beforehand, so the page does nothing while they run. */
export function spinKeyframes(thrown: Throw): Record<'wheel' | 'ball', { transform: string[] }> {
  const times = Array.from({ length: KEYFRAMES + 1 }, (_, at) => (at * STOPS_MS) / KEYFRAMES);
  return {
    wheel: { transform: times.map((ms) => `rotate(${wheelAngleAt(ms).toFixed(2)}deg)`) },
    ball: { transform: times.map((ms) => ballTransform(ballAt(thrown, ms))) },
  };
}
