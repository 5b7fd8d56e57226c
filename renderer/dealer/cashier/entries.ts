import { doubtAbout, type Entry } from '../../../electron/contract/cashier/doubts.ts';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { counted, figure } from '../../../electron/contract/figures.ts';
import { useClient } from '../client.ts';
import type { NamedGuest } from '../feature.ts';

export const ENTRIES: Record<
  Entry,
  { label: string; key: string; note: string; did: (chips: string) => string }
> = {
  'chips-out': {
    label: 'Chips out',
    key: 'O',
    note: 'to other games',
    did: (chips) => `took ${chips} out`,
  },
  'chips-in': {
    label: 'Chips in',
    key: 'I',
    note: 'from other games',
    did: (chips) => `brought ${chips} in`,
  },
  'top-up': {
    label: 'Top up',
    key: 'T',
    note: 'new chips',
    did: (chips) => `was topped up by ${chips}`,
  },
  'final-count': {
    label: 'Final count',
    key: 'F',
    note: 'real chips in hand',
    did: (chips) => `handed in their last ${chips}`,
  },
  'cash-out': {
    label: 'Cash out',
    key: 'C',
    note: 'leaving early',
    did: (chips) => `cashed out, handing in ${chips}`,
  },
};

/** The hub is a cashier, whatever its job. */
export const isCroupier = ({ live }: EveningView): boolean =>
  live?.job === 'croupier' && live.hub !== null;

export const entriesAt = (evening: EveningView): readonly Entry[] =>
  isCroupier(evening) ? ['chips-out', 'chips-in'] : (Object.keys(ENTRIES) as Entry[]);

export const guessEntry = (away: number, evening: EveningView): Entry =>
  evening.order.stage === 'count' && !isCroupier(evening)
    ? 'final-count'
    : away > 0
      ? 'chips-in'
      : 'chips-out';

export interface MadeEntry {
  readonly id: string;
  readonly words: string;
}

export interface PreparedEntry {
  readonly entry: Entry;
  readonly done: string;
  readonly question: { title: string; detail: string; yes: string; grave: boolean } | null;
}

/** The account is asked for afresh, because a quick cashier's key comes before the screen has it. */
export async function prepareEntry(
  wanted: Entry | null,
  { id, number, name }: NamedGuest,
  amount: number,
  evening: EveningView,
): Promise<PreparedEntry> {
  const client = useClient();
  const [found, out] = await Promise.all([
    client.ask({ type: 'guests', text: `#${number}`, limit: 1 }),
    client.ask({ type: 'chips-away' }),
  ]);
  const balance = (found.ok && found.value.guests[0]?.finalChips) || 0;
  const away = (out.ok && out.value.find((guest) => guest.id === id)?.away) || 0;
  const entry = wanted ?? guessEntry(away, evening);
  const isCount = entry === 'final-count' || entry === 'cash-out';
  const earlier = isCount
    ? await client.ask({ type: 'replaced-count', guest: id, entry, amount })
    : null;
  const replaced = earlier?.ok ? earlier.value : null;

  const chips = counted(amount, 'chip');
  const done = `${name} ${ENTRIES[entry].did(chips)}.`;
  const doubt = doubtAbout(entry, amount, {
    balance,
    away,
    startingChips: evening.settings.startingChips,
  });
  if (!doubt && replaced === null && entry !== 'cash-out') return { entry, done, question: null };

  const instead = replaced === null ? '' : ` in place of the ${figure(replaced)} counted before`;
  const outcome = `${name} ${entry === 'top-up' ? 'is given' : 'hands in'} ${amount === 0 ? 'no chips' : chips}${instead}, which makes ${figure(balance - (replaced ?? 0) + amount)}.`;
  const leaving =
    entry === 'cash-out' && 'They leave the table, and keep their place in the standings.';
  const question = {
    title: doubt
      ? `Is ${figure(amount)} right?`
      : leaving
        ? `Cash ${name} out?`
        : `${name}’s final count`,
    detail: [doubt, outcome, leaving].filter(Boolean).join(' '),
    yes: doubt ? 'It is right' : leaving ? 'Cash out' : 'Enter the count',
    grave: doubt !== null,
  };
  return { entry, done, question };
}
