// A guest's chips are spent in one place at a time. One laptop holds each guest, and only it may take
// chips from them or pass the hold on. The pass follows its own records, so the next holder has them all.
import { counted } from '../../contract/figures.ts';
import { Refused } from '../../contract/refusal.ts';
import { isCount } from '../chips/cashier-entry.ts';
import type { Balances } from '../chips/ledger.ts';
import type { Evening } from '../evening.ts';
import type { State } from '../state.ts';
import type { Commit } from '../store.ts';
import { stakesAt, stakesOn, type Table } from '../table/table.ts';
import type { EveningRecord } from '../transfer/records/record.ts';
import { hubOf, isMember, nameOf, type Live } from './live.ts';
import { allOf } from './values.ts';

/** The hub holds whoever has no other laptop. */
export function holderOf({ guests }: Evening, live: Live, guest: string): string {
  const named = live.values.hold?.[guests.idOf(guest)]?.is;
  return named && isMember(live, named) ? named : hubOf(live).laptop;
}

export const holds = ({ evening, table }: State, live: Live, guest: string): boolean =>
  !live.own.restored && holderOf(evening, live, guest) === table.id;

export const capOf = ({ values }: Live): number => values.cap?.['']?.is ?? 0;

/** By a guest's id: "Blackjack 2, box 3". */
export function seatsElsewhere({ evening: { live, guests }, table }: State): Map<string, string> {
  if (!live) return new Map();
  return new Map(
    allOf(live.values, 'seats')
      .filter(({ of }) => of !== table.id && isMember(live, of))
      .flatMap(({ of, is }) =>
        is.map(
          ({ guest, box }) => [guests.idOf(guest), `${nameOf(live, of)}, box ${box}`] as const,
        ),
      ),
  );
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
}

function guestsNeeded(
  before: State,
  live: Live,
  { commit, balances, atTable }: Spending,
): string[] {
  const { guests } = before.evening;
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
    atTable && !table.final && (isDealt || (live.own.restored && commit.rows.rounds.length > 0))
      ? stakesOn(before.table).map(({ guest }) => guest)
      : [];
  return [...debited, ...staking, ...commit.rows.records.flatMap(guestsRecounted)];
}

function heldElsewhere(before: State, live: Live, ids: string[], spending: Spending): Refused {
  const { evening } = before;
  const holders = Map.groupBy(ids, (id) => holderOf(evening, live, id));
  const [[holder, [first = '']] = ['', []]] = holders;
  const { name } = evening.guests.get(first);
  const why = live.own.restored
    ? `This laptop was restored, and has yet to hear from every other whether ${name} has played since.`
    : `${name}’s chips are with ${seatsElsewhere(before).get(first) ?? nameOf(live, holder)}, which is not answering.`;
  const risk = spending.atTable
    ? `They may lose up to ${counted(capOf(live), 'chip')} here meanwhile.`
    : 'They could end up overdrawn.';
  const { after, rows } = spending.commit;
  const isHubsWork =
    after.evening.prizes.draws !== evening.prizes.draws ||
    rows.records.some(({ kind }) => kind === 'duplicate');
  return new HeldElsewhere(
    `${why} ${risk}`,
    live.own.restored ? new Map() : holders,
    !spending.atTable && !isHubsWork,
  );
}

/** Throws unless this laptop may spend what the command spends. Gives its commit, with any allowances. */
export function requireHeld(before: State, spending: Spending): Commit {
  const { commit, balances, atTable, anyway } = spending;
  const { guests, live } = before.evening;
  if (!live || !commit.after.evening.live) return commit;
  const unheld = (ids: readonly string[]): string[] =>
    [...new Set(ids.map((id) => guests.idOf(id)))].filter(
      (id) => guests.row(id) && !holds(before, live, id),
    );
  const seated = guestsAt(before.evening, before.table);
  const arriving = guestsAt(before.evening, commit.after.table).filter(
    (id) => !seated.includes(id),
  );
  const needed = guestsNeeded(before, live, spending).filter(
    (id) => !atTable || live.own.allowances[guests.idOf(id)] === undefined,
  );
  const lacking = unheld([...arriving, ...needed]);
  if (lacking.length > 0 && !anyway) throw heldElsewhere(before, live, lacking, spending);
  const allowed = unheld([...lacking, ...Object.keys(live.own.allowances)]);
  if (!atTable || allowed.length + Object.keys(live.own.allowances).length === 0) return commit;

  const allowances = allowed.map((id) => {
    const { name, balances: was } = guests.get(id);
    const had = live.own.allowances[id] ?? capOf(live);
    const left = had + (balances.get(id) ?? was).purse - was.purse;
    if (left >= Math.min(0, had)) return [id, left] as const;
    const more = had > 0 ? `only ${counted(had, 'more chip')}` : 'no more';
    throw new Refused(
      'over-the-limit',
      `${name} was seated anyway, and may stake ${more} until the other laptops are heard from.`,
    );
  });
  const own = { ...live.own, allowances: Object.fromEntries(allowances) };
  const { evening, table } = commit.after;
  return { ...commit, after: { table, evening: { ...evening, live: { ...live, own } } } };
}
