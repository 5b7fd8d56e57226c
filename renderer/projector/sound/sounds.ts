// Every sound is worked out here, from noise and sine waves. None is a recording.
import { BOUNCES_MS, DROPS_MS } from '../spin-times.ts';

export const SAMPLE_RATE = 44_100;

/** A voice adds itself to a track, starting `at` seconds in. */
type Voice = (track: Float32Array, at: number) => void;

/** A Lehmer generator makes the same noise every time. */
function makeNoise(seed: number): () => number {
  return () => (seed = (seed * 48_271) % 0x7fff_ffff) / 0x4000_0000 - 1;
}

/** A voice swells for `attack` of its length, then dies away to exactly nothing. */
function voice(seconds: number, attack: number, wave: (time: number) => number): Voice {
  return (track, at) => {
    const [first, length] = [Math.round(at * SAMPLE_RATE), Math.round(seconds * SAMPLE_RATE)];
    for (let sample = 0; sample < length; sample++) {
      const gone = sample / length;
      const level = gone < attack ? gone / attack : ((1 - gone) / (1 - attack)) ** 4;
      track[first + sample] = (track[first + sample] ?? 0) + level * wave(sample / SAMPLE_RATE);
    }
  };
}

/** Noise in a band about `pitch` sounds like card on cloth, or card on card. */
function brush(seconds: number, attack: number, pitch: number, loudness: number): Voice {
  const [noise, step] = [makeNoise(pitch * 7919), 2 * Math.sin((Math.PI * pitch) / SAMPLE_RATE)];
  let [low, band] = [0, 0];
  return voice(seconds, attack, () => {
    low += step * band;
    band += step * (noise() - low - band);
    return band * loudness;
  });
}

/** A struck thing rings at multiples of its pitch, each quieter than the one before. */
const ring = (seconds: number, pitch: number, partials: number[], loudness: number): Voice =>
  voice(seconds, 0.002 / seconds, (time) =>
    partials.reduce(
      (sum, partial, index) =>
        sum + (loudness * Math.sin(2 * Math.PI * pitch * partial * time)) / (index + 1) ** 1.5,
      0,
    ),
  );

type Score = (readonly [at: number, voice: Voice])[];

/** Clay rings briefly, and out of tune with itself. */
const clack = (at: number, pitch: number, loudness: number): Score => [
  [at, ring(0.05, pitch, [1, 1.58, 2.31], loudness)],
  [at, brush(0.012, 0.1, 4200, loudness)],
];

const chipsFalling = (from: number, count: number): Score =>
  Array.from({ length: count }, (_, chip) =>
    clack(from + chip * 0.055 + (chip % 3) * 0.008, 2300 + ((chip * 370) % 800), 0.22),
  ).flat();

/** Notes are semitones above the C over middle C. */
const chime = (gap: number, ...notes: number[]): Score =>
  notes.map((note, index) => [
    index * gap,
    ring(index === notes.length - 1 ? 1.5 : 0.8, 523.25 * 2 ** (note / 12), [1, 2, 4.02], 0.16),
  ]);

const riffle = (from: number): Score =>
  Array.from({ length: 26 }, (_, card) => [
    from + card * 0.02 - card ** 2 * 0.00012,
    brush(0.022, 0.1, 2600 + ((card * 613) % 1500), 0.45),
  ]);

/** A rolling ball is a run of overlapping rumbles, lower and further apart as it slows, and louder once a lap. */
function rolling(seconds: number): Score {
  const score: Score = [];
  for (let [at, grain] = [0, 0]; at < seconds - 0.1; grain++) {
    const speed = 1 - (0.75 * at) / seconds;
    const loudness = (0.1 + 0.12 * speed) * (1 + 0.35 * Math.sin(grain * 0.55));
    score.push([at, brush(0.16, 0.25, Math.round(500 + 1300 * speed) + (grain % 7), loudness)]);
    at += 0.04 / speed ** 0.6;
  }
  return score;
}

const SCORES = {
  card: (): Score => [
    [0, brush(0.17, 0.35, 3000, 0.3)],
    [0.14, brush(0.04, 0.05, 900, 0.9)],
  ],
  turn: (): Score => [
    [0, brush(0.07, 0.4, 4500, 0.25)],
    [0.09, brush(0.05, 0.03, 1400, 1.1)],
  ],
  shuffle: (): Score => [...riffle(0.05), ...riffle(0.62), [1.15, brush(0.2, 0.3, 1800, 0.4)]],
  bet: (): Score => [...clack(0, 2500, 0.3), ...clack(0.05, 2900, 0.14)],
  taken: (): Score => [[0, brush(0.3, 0.3, 1100, 0.3)], ...chipsFalling(0.16, 3)],
  win: (): Score => [...chime(0.11, 7, 12), ...chipsFalling(0.4, 6)],
  fanfare: (): Score => chime(0.09, 0, 4, 7, 12, 16, 19),
  spin: (): Score => [
    ...clack(0, 1900, 0.2),
    ...rolling(DROPS_MS / 1000),
    ...[DROPS_MS, ...BOUNCES_MS].flatMap((ms, bounce) => [
      ...clack(ms / 1000, 1750 + ((bounce * 430) % 700), 0.38 - 0.05 * bounce),
      ...clack(ms / 1000 + 0.045, 2600 + ((bounce * 290) % 500), 0.12 - 0.015 * bounce),
    ]),
  ],
  'drum-roll': (): Score =>
    Array.from({ length: 66 }, (_, stroke): Score => {
      const [at, loudness] = [stroke * 0.035, 0.12 + (0.5 * stroke) / 66];
      return [
        [at, brush(0.07, 0.03, 2200 + (stroke % 2) * 300, loudness)],
        [at, ring(0.06, 185, [1, 1.6], loudness * 0.25)],
      ];
    }).flat(),
  triumph: (): Score => [
    [0, brush(1.6, 0.004, 6500, 0.22)],
    [0, ring(1.2, 130.81, [1, 2, 3], 0.16)],
    ...chime(0.1, 0, 4, 7, 12, 7, 12, 16, 24),
  ],
};

export type Sound = keyof typeof SCORES;
export const SOUNDS = Object.keys(SCORES) as Sound[];

const LONGEST_VOICE_SECONDS = 2;

export function samplesOf(sound: Sound): Float32Array<ArrayBuffer> {
  const score = SCORES[sound]();
  const seconds = Math.max(...score.map(([at]) => at)) + LONGEST_VOICE_SECONDS;
  const track = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  for (const [at, play] of score) play(track, at);
  let length = track.length;
  while (track[length - 1] === 0) length--;
  return track.slice(0, length);
}
