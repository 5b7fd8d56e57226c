// A guest's chips are spent in one place at a time. One laptop holds each guest, and only it may take
// chips from them or pass the hold on. The pass follows its own records, so the next holder has them all.
import { counted } from '../../contract/figures.ts';
import { laptopName } from '../../contract/laptops/views.ts';
import { Refused } from '../../contract/refusal.ts';
import { isCount } from '../chips/cashier-entry.ts';
import type { Balances } from '../chips/ledger.ts';
import { differ, edit, standingEdits, valueOf, type EditFact } from '../edits/edits.ts';
import type { Evening } from '../evening.ts';
import type { Commit } from '../store.ts';
import { stakesAt, stakesOn, type Table } from '../table/table.ts';
import type { EveningRecord, Fact } from '../transfer/records/record.ts';
import type { Live } from './live.ts';
import { hubOf, isMember, membersOf, nameOf } from './members.ts';

/** The hub holds whoever has no other laptop. */
export function holderOf(evening: Evening, guest: string): string {
  const named = valueOf(evening.edits, 'holder', evening.guests.idOf(guest));
  return named && isMember(evening, named) ? named : hubOf(evening).laptop;
}

export const holds = (evening: Evening, guest: string): boolean =>
  !evening.live?.restored && holderOf(evening, guest) === evening.ownLaptop.id;

export const holdsAnybody = ({ edits }: Evening, laptop: string): boolean =>
  standingEdits(edits, 'holder').some(({ value }) => value === laptop);

export const capOf = ({ edits }: Evening): number => valueOf(edits, 'cap') ?? 0;

/** By a guest's id: "Blackjack 2, box 3". Those who bet behind are left out unless they are wanted. */
export function seatsElsewhere(evening: Evening, withBackers = false): Map<string, string> {
  const seats = evening.live ? standingEdits(evening.edits, 'seats') : [];
  const names = new Map(
    seats.length > 0 ? membersOf(evening).map((each) => [each.id, laptopName(each)]) : [],
  );
  return new Map(
    seats
      .filter(({ item: laptop }) => laptop !== evening.ownLaptop.id && names.has(laptop))
      .flatMap(({ item: laptop, value }) =>
        value
          .filter(({ behind }) => withBackers || !behind)
          .map(
            ({ guest, box }) =>
              [evening.guests.idOf(guest), `${names.get(laptop)}, box ${box}`] as const,
          ),
      ),
  );
}

/** What the other laptops must know of this one's table: who is at it, and whom it has listed and so holds. */
export function tableEdits(evening: Evening, facts: readonly Fact[]): EditFact[] {
  const { table, ownLaptop } = evening;
  // A finalist plays with other chips.
  const seats = (table.final ? [] : table.seats).flatMap(({ box, guest, backers }) => [
    { box, guest },
    ...backers
      .filter(({ bet }) => bet > 0)
      .map((backer) => ({ box, guest: backer.guest, behind: true })),
  ]);
  const listed = evening.main ? [] : facts.filter((fact) => fact.kind === 'guest');
  return [
    ...listed.map(({ guest }) => edit('holder', ownLaptop.id, guest)),
    ...(differ(seats, valueOf(evening.edits, 'seats', ownLaptop.id) ?? [])
      ? [edit('seats', seats, ownLaptop.id)]
      : []),
  ];
}

/** Those with a box, or a bet behind one. */
export const guestsAt = ({ guests }: Evening, { seats, final }: Table): string[] =>
  final ? [] : seats.flatMap(stakesAt).map(({ guest }) => guests.idOf(guest));

/** Its message is for when the holders cannot be reached. */
export class HeldElsewhere extends Refused {
  /** The guests, by their holder. Empty if there is nobody to ask. */
  readonly holders: ReadonlyMap<string, readonly string[]>;
  /** The holder is to carry the command out, and keep the guest. Otherwise the hold is to come here. */
  readonly throughHolder: boolean;

  constructor(message: string, holders: HeldElsewhere['holders'], throughHolder: boolean) {
    super('out-of-reach', message);
    this.holders = holders;
    this.throughHolder = throughHolder;
  }
}

/** These can lower a guest's total once they meet another laptop's, whatever they do here. */
function guestsRecounted(record: EveningRecord): string[] {
  if (record.kind === 'duplicate') return [record.guest, record.duplicate];
  return record.kind === 'reversal' || (record.kind === 'cashier' && isCount(record))
    ? [record.guest]
    : [];
}

interface Spending {
  readonly commit: Commit;
  /** Those that it changes, as they will be. */
  readonly balances: ReadonlyMap<string, Balances>;
  readonly atTable: boolean;
  readonly anyway: boolean;
  readonly isReceived: boolean;
}

function guestsNeeded(
  before: Evening,
  live: Live,
  { commit, balances, atTable }: Spending,
): string[] {
  const { guests } = before;
  const { table } = commit.after;
  const debited = [...balances]
    .filter(([id]) => guests.row(id))
    .filter(([id, { purse, felt }]) => {
      const was = guests.get(id).balances;
      return purse < was.purse || felt > was.felt;
    })
    .map(([id]) => id);
  const isDealt = table.roundsDealt > before.table.roundsDealt;
  const staking =
    atTable && !table.final && (isDealt || (live.restored && commit.rows.rounds.length > 0))
      ? stakesOn(before.table).map(({ guest }) => guest)
      : [];
  return [...debited, ...staking, ...commit.rows.records.flatMap(guestsRecounted)];
}

function heldElsewhere(before: Evening, live: Live, ids: string[], spending: Spending): Refused {
  const evening = before;
  const holders = Map.groupBy(ids, (id) => holderOf(evening, id));
  const [[holder, [first = '']] = ['', []]] = holders;
  const { name } = evening.guests.get(first);
  const why = live.restored
    ? `This laptop is catching up with the others, and does not yet know whether ${name} has played.`
    : `${name}’s chips are with ${seatsElsewhere(before).get(first) ?? nameOf(evening, holder)}, which is not answering.`;
  const risk = spending.atTable
    ? `They may lose up to ${counted(capOf(evening), 'chip')} here meanwhile.`
    : 'They could end up overdrawn.';
  const { after, rows } = spending.commit;
  const isHubsWork =
    after.prizes.draws !== evening.prizes.draws ||
    rows.records.some(({ kind }) => kind === 'duplicate');
  return new HeldElsewhere(
    `${why} ${risk}`,
    live.restored ? new Map() : holders,
    !spending.atTable && !isHubsWork,
  );
}

/** Throws unless this laptop may spend what the command spends. Gives its commit, with any allowances. */
export function requireHeld(before: Evening, spending: Spending): Commit {
  const { commit, balances, atTable, anyway } = spending;
  const { guests, live } = before;
  // What the host takes from another laptop's copy has happened already.
  if (!live || !commit.after.live || spending.isReceived) return commit;
  const unheld = (ids: readonly string[]): string[] =>
    [...new Set(ids.map((id) => guests.idOf(id)))].filter(
      (id) => guests.row(id) && !holds(before, id),
    );
  const seated = guestsAt(before, before.table);
  const arriving = guestsAt(before, commit.after.table).filter((id) => !seated.includes(id));
  const needed = guestsNeeded(before, live, spending).filter(
    (id) => !atTable || live.allowances[guests.idOf(id)] === undefined,
  );
  const lacking = unheld([...arriving, ...needed]);
  if (lacking.length > 0 && !anyway) throw heldElsewhere(before, live, lacking, spending);
  const allowed = unheld([...lacking, ...Object.keys(live.allowances)]);
  if (!atTable || allowed.length + Object.keys(live.allowances).length === 0) return commit;

  const allowances = allowed.map((id) => {
    const { name, balances: was } = guests.get(id);
    const had = live.allowances[id] ?? capOf(before);
    const left = had + (balances.get(id) ?? was).purse - was.purse;
    if (left >= Math.min(0, had)) return [id, left] as const;
    const more = had > 0 ? `only ${counted(had, 'more chip')}` : 'no more';
    throw new Refused(
      'over-the-limit',
      `${name} was seated anyway, and may stake ${more} until the other laptops are heard from.`,
    );
  });

  const now = { ...commit.after.live, allowances: Object.fromEntries(allowances) };
  return { ...commit, after: { ...commit.after, live: now } };
}
