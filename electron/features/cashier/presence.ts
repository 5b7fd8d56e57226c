// A guest is marked as here by whatever shows that they are, and unmarked if that was a slip.
import { withFacts, withParts, type Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import { guestTiesOf, type Context } from '../../core/feature.ts';
import { recordsOfGuest } from '../../core/guests/details.ts';
import { showsPresence } from '../../core/ledger.ts';
import { unsuperseded, withPrecedence } from '../../core/records/precedence.ts';
import { guestOf, type Fact } from '../../core/records/record.ts';
import { isCount, movementsOf } from './entry.ts';
import { netTopUps, tallyOfGuest } from './tally.ts';

export function isOnlyImpliedHere(
  evening: Evening,
  guest: string,
  { records, features }: Context,
): boolean {
  const marks = unsuperseded(withPrecedence(recordsOfGuest(evening, guest, records), 'presence'));
  return (
    marks.length > 0 &&
    marks.every(
      ({ value, origin }) => value === 'here' && features.commands[origin.type]?.impliesPresence,
    )
  );
}

/** Whether anything would still show that a guest has been in the room, once the change is stored. */
export function isStillShown(
  evening: Evening,
  guest: string,
  change: Change,
  { records, history, features }: Context,
): boolean {
  const { facts = [] } = change;
  const reversed = facts.flatMap((fact) => (fact.kind === 'reversal' ? fact.entry : []));
  const stored = tallyOfGuest(evening, guest, records).entries;
  const entries = [
    ...stored.filter(({ id }) => !reversed.includes(id)),
    ...facts.filter((fact) => fact.kind === 'cashier'),
  ];
  return (
    netTopUps(entries) > 0 ||
    entries.some(
      (entry) => isCount(entry) || entry.type === 'chips-out' || entry.type === 'chips-in',
    ) ||
    guestTiesOf(features, withParts(evening, change), facts).some(
      (tie) => tie.guest === guest && tie.showsPresence,
    ) ||
    history.players(evening.id).has(guest)
  );
}

/** The guests whom a change shows to be here, and those from whom it takes an entry back. */
export interface Sightings {
  readonly seen: readonly (string | null)[];
  readonly doubted: readonly (string | null)[];
}

export function withPresence(
  evening: Evening,
  change: Change,
  { seen, doubted }: Sightings,
  context: Context,
): Change {
  const { guests } = evening;
  const marked = (change.facts ?? []).flatMap((fact) =>
    fact.kind === 'presence' ? fact.guest : [],
  );
  const unmarkedAmong = (ids: Sightings['seen']): string[] =>
    [...new Set(ids.flatMap((id) => (id ? guests.idOf(id) : [])))].filter(
      (id) => !marked.includes(id),
    );
  const arrived = unmarkedAmong(seen).filter((id) =>
    ['expected', 'removed'].includes(guests.row(id)?.presence ?? ''),
  );
  const mistaken = unmarkedAmong(doubted).filter(
    (id) => isOnlyImpliedHere(evening, id, context) && !isStillShown(evening, id, change, context),
  );
  return withFacts(change, [
    ...arrived.map((guest): Fact => ({ kind: 'presence', guest, value: 'here' })),
    ...mistaken.map((guest): Fact => ({ kind: 'presence', guest, value: 'expected' })),
  ]);
}

/** A player is marked at the result and not at the bet, which an undo could take back while the mark stood. */
export const sightingsIn = ({ facts = [], round }: Change): Sightings => ({
  seen: [
    ...facts
      .filter((fact) => fact.kind === 'cashier' && movementsOf(fact).some(showsPresence))
      .map(guestOf),
    ...(round?.round.results ?? []).map(({ guest }) => guest),
  ],
  doubted: facts
    .filter(
      (fact) =>
        fact.kind === 'reversal' || (fact.kind === 'cashier' && fact.type === 'take-back-top-up'),
    )
    .map(guestOf),
});
