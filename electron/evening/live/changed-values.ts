// The values that a command at this laptop has changed, found by comparing before with after.
import { SCENES } from '../../contract/show.ts';
import { pick } from '../pick.ts';
import type { Prizes } from '../prizes/prizes.ts';
import type { State } from '../state.ts';
import { prizesGiven } from '../views/news.ts';
import { LOOK, SHARED_SETTINGS, type Value, type Values } from './values.ts';

const differ = (a: unknown, b: unknown): boolean =>
  a !== b && JSON.stringify(a) !== JSON.stringify(b);

const sharedOf = (prizes: Prizes): Omit<Prizes, 'endsAt' | 'lastRound'> =>
  pick(prizes, 'plan', 'final', 'podiums', 'rafflePrizes', 'donors', 'draws', 'awards');

/** These stand for a part of the evening, which other laptops make equal to them. */
function parts({ evening: { show, settings, prizes, order, main } }: State): Value[] {
  return [
    ...LOOK.map((of): Value => ({ kind: 'look', of, is: pick(show, of) })),
    ...SHARED_SETTINGS.map((of): Value => ({ kind: 'setting', of, is: pick(settings, of) })),
    ...(main
      ? ([
          { kind: 'prizes', of: '', is: sharedOf(prizes) },
          { kind: 'order', of: '', is: order },
        ] as const)
      : []),
  ];
}

function changedParts(before: State | null, after: State, values: Values): Value[] {
  const PARTS = ['show', 'settings', 'prizes', 'order'] as const;
  if (PARTS.every((part) => before?.evening[part] === after.evening[part])) return [];
  const was = before ? parts(before) : [];
  return parts(after).filter(
    ({ kind, of, is }, at) => differ(is, was[at]?.is) && differ(is, values[kind]?.[of]?.is),
  );
}

function changedSeats({ table }: State, values: Values): Value[] {
  // A finalist plays with other chips.
  const seats = table.final ? [] : table.seats.map((seat) => pick(seat, 'box', 'guest'));
  return differ(seats, values.seats?.[table.id]?.is ?? [])
    ? [{ kind: 'seats', of: table.id, is: seats }]
    : [];
}

function changedWaiting(before: State | null, after: State, values: Values, type: string): Value[] {
  const [was, now] = [before?.evening.queue ?? [], after.evening.queue];
  if (was === now) return [];
  const placeOf = (guest: string): number | undefined => values.waiting?.[guest]?.is.place;
  const last = Object.keys(values.waiting ?? {}).reduce(
    (most, guest) => Math.max(most, placeOf(guest) ?? 0),
    0,
  );
  const onlyIn = (these: typeof now, those: typeof now): typeof now =>
    these.filter(({ guest }) => !those.some((each) => each.guest === guest));
  return [
    ...onlyIn(was, now).map(({ guest, played }) => ({
      of: guest,
      is: { now: false, place: placeOf(guest) ?? 0, played },
    })),
    ...onlyIn(now, was).map(({ guest, played }, at) => ({
      of: guest,
      is: { now: true, place: (type === 'undo' && placeOf(guest)) || last + at + 1, played },
    })),
  ].map((each) => ({ kind: 'waiting', ...each }));
}

/** What the hub calls out to the room. Each laptop acts on it once. */
function calls(before: State | null, { evening: { prizes, show } }: State, type: string): Value[] {
  const was = before?.evening;
  const isStaged = type === 'go-to-stage' || !SCENES.some((scene) => scene === show.scene);
  const isShown =
    show.scene !== was?.show.scene ||
    type === 'go-to-stage' ||
    prizesGiven(prizes) > prizesGiven(was.prizes);
  return [
    ...(prizes.lastRound !== (was?.prizes.lastRound ?? null)
      ? [{ kind: 'last-hands', of: '', is: prizes.lastRound !== null } as const]
      : []),
    ...(isShown
      ? [{ kind: 'scene', of: '', is: { scene: show.scene, atTables: isStaged } } as const]
      : []),
  ];
}

/** `before` is `null` when the other laptops have been told nothing yet. */
export function changedValues(
  before: State | null,
  after: State,
  values: Values,
  type: string,
): Value[] {
  const own = [...changedParts(before, after, values), ...changedSeats(after, values)];
  if (type === 'receive' || type === 'follow-closing') return own;
  return [
    ...own,
    ...changedWaiting(before, after, values, type),
    ...(after.evening.main ? calls(before, after, type) : []),
  ];
}
