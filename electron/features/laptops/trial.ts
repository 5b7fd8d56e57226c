// A trial run is cleared by starting the evening again under a new id, so that no old copy can bring it back.
import { MOST_ROUNDS } from '../../contract/limits.ts';
import type { Evening } from '../../core/evening.ts';
import type { Handler } from '../../core/feature.ts';
import { DETAILS } from '../../core/guests/records.ts';
import { newLive } from '../../core/laptops/live.ts';
import { laptopsOf } from '../../core/laptops/members.ts';
import { hasPlayed } from '../../core/ledger.ts';
import { editFact, standingEdits, type EditFact } from '../../core/records/edits.ts';
import type { ValueOf } from '../../core/records/fields.ts';
import type { Fact } from '../../core/records/record.ts';
import type { LogoPixels } from '../show/index.ts';

/** Whether there is anything to clear. */
export const hasBeenPlayed: Handler<unknown, boolean> = (evening, _, { history, features }) =>
  features.all.some(({ trial }) => trial?.hasPlay?.(evening)) ||
  history.rounds(evening.id, MOST_ROUNDS, 1).length > 0 ||
  evening.guests.all().some(({ balances }) => hasPlayed(balances));

/** The trial, and what cannot be read of it once it has gone. */
export interface Trial {
  readonly evening: Evening;
  readonly logos: readonly LogoPixels[];
  readonly werePrinted: boolean;
  readonly counts: ValueOf<'trials'>;
}

function guestFacts({ evening: { guests, settings }, werePrinted }: Trial): Fact[] {
  // Names that were typed to try the phones out go with the trial.
  const all = guests.all().filter(({ role }) => role !== 'unconfirmed');
  const isKept = (id: string): boolean => !guests.get(id).removed;
  const listings = all.map(({ id: guest, number, listedAs: name, team, party }): Fact => {
    const leader = party &&
      isKept(party) &&
      guests.idOf(party) !== guest && { party: guests.idOf(party) };
    return { kind: 'guest', guest, number, name, team, chips: settings.startingChips, ...leader };
  });
  const details = all.flatMap((guest) =>
    DETAILS.filter(
      (kind) => kind !== 'team' && guest[kind] !== (kind === 'name' ? guest.listedAs : null),
    ).map((kind) => ({ kind, guest: guest.id, value: guest[kind] }) as Fact),
  );

  const printed = werePrinted
    ? [{ kind: 'printed', numbers: all.map(({ id, number }) => [id, number]) } satisfies Fact]
    : [];
  return [...listings, ...details, ...printed];
}

function laptopEdits({ evening, counts }: Trial): EditFact[] {
  const { edits, live } = evening;
  const kept = (['pin', 'cap', 'trials'] as const).flatMap((field) => standingEdits(edits, field));
  const members = laptopsOf(evening)
    .filter(({ job }) => job)
    .map(({ id, ...laptop }) => editFact('laptop', laptop, id));
  const hub = editFact('hub', { laptop: evening.ownLaptop.id, generation: 1 });
  return [
    ...(live ? [...members, hub] : []),
    ...kept.map(({ field, value, item }) => editFact(field, value, item)),
    editFact('trials', counts, evening.id),
  ];
}

/** Gives the empty evening the trial's guests, their numbers and codes, its set-up and its laptops. */
export const clearTrial: Handler<{ trial: Trial }> = (_evening, { trial }, { features }) => {
  const { live, main } = trial.evening;
  const kept = features.all.flatMap((feature) => feature.trial?.keep(trial.evening) ?? []);
  return {
    ...kept.reduce((all, change) => ({ ...all, ...change })),
    summary: { kind: 'clear-trial' },
    open: true,
    main,
    live: live && { ...newLive(live.key, live.device), addresses: live.addresses },
    logos: trial.logos,
    facts: [
      ...guestFacts(trial),
      ...laptopEdits(trial),
      ...kept.flatMap(({ facts = [] }) => facts),
    ],
  };
};
