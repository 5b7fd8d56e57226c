import type { Entry } from '../../../electron/contract/cashier/doubts.ts';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { counted } from '../../../electron/contract/figures.ts';
import { ENTRIES, questionAbout, type EntryQuestion } from '../../ui/cashier-entries.ts';
import { useClient } from '../client.ts';
import type { NamedGuest } from '../feature.ts';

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
  readonly question: EntryQuestion | null;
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

  const { startingChips } = evening.settings;
  return {
    entry,
    done: `${name} ${ENTRIES[entry].did(counted(amount, 'chip'))}.`,
    question: questionAbout(entry, amount, { name, balance, away, startingChips, replaced }),
  };
}
