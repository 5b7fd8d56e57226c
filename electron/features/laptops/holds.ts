// A guest's chips are spent in one place at a time. One laptop holds each guest, and only it may take
// chips from them or pass the hold on. The pass follows its own records, so the next holder has them all.
import { counted } from '../../contract/figures.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Rows } from '../../core/change.ts';
import { ownRole, type Evening } from '../../core/evening.ts';
import type { Live } from '../../core/laptops/live.ts';
import { hubOf, isMember, laptopNameOf } from '../../core/laptops/members.ts';
import type { Balances } from '../../core/ledger.ts';
import { editFact, standingEdits, valueOf, type EditFact } from '../../core/records/edits.ts';
import type { EveningRecord, Fact } from '../../core/records/record.ts';
import { isCount } from '../cashier/index.ts';
import { roundsDealtAt, seatsAt, seatsElsewhere, stakesAt, stakesOn } from '../table/index.ts';

/** The hub holds whoever has no other laptop. */
export function laptopHolding(evening: Evening, guest: string): string {
  const named = valueOf(evening.edits, 'holder', evening.guests.idOf(guest));
  return named && isMember(evening, named) ? named : hubOf(evening).laptop;
}

export const isHeldHere = (evening: Evening, guest: string): boolean =>
  !evening.live?.restored && laptopHolding(evening, guest) === evening.ownLaptop.id;

export const holdsAnybody = ({ edits }: Evening, laptop: string): boolean =>
  standingEdits(edits, 'holder').some(({ value }) => value === laptop);

export const capOf = ({ edits }: Evening): number => valueOf(edits, 'cap') ?? 0;

/** The guests who have a box at this table, or a bet behind one. */
export const guestsAtTable = ({ guests, table }: Evening): string[] =>
  table?.final
    ? []
    : seatsAt(table)
        .flatMap(stakesAt)
        .map(({ guest }) => guests.idOf(guest));

/** The message is shown only if the laptops that hold the guests cannot be reached. */
export class HeldElsewhere extends Refused {
  /** The guests' ids, by the laptop that holds them. The map is empty if there is nobody to ask. */
  readonly holders: ReadonlyMap<string, readonly string[]>;
  /** The holder is to carry the command out, and keep the guest. Otherwise the hold is to come here. */
  readonly throughHolder: boolean;

  constructor(message: string, holders: HeldElsewhere['holders'], throughHolder: boolean) {
    super('out-of-reach', message);
    this.holders = holders;
    this.throughHolder = throughHolder;
  }
}

/** A merge, a reversal or a count can lower a guest's total once it meets another laptop's records. */
function guestsRecounted(record: EveningRecord): string[] {
  if (record.kind === 'duplicate') return [record.guest, record.duplicate];
  return record.kind === 'reversal' || (record.kind === 'cashier' && isCount(record))
    ? [record.guest]
    : [];
}

/** What a page's command would come to. */
interface Spending {
  readonly after: Evening;
  readonly rows: Rows;
  /** The balances that the command changes, as they will be. */
  readonly balances: ReadonlyMap<string, Balances>;
  readonly atTable: boolean;
  /** The host has said to go ahead without a laptop that is not answering. */
  readonly anyway: boolean;
}

function guestsNeeded(before: Evening, live: Live, spending: Spending): string[] {
  const { after, rows, balances, atTable } = spending;
  const { guests } = before;

  const debited = [...balances]
    .filter(([id]) => guests.row(id))
    .filter(([id, { purse, felt }]) => {
      const was = guests.get(id).balances;
      return purse < was.purse || felt > was.felt;
    })
    .map(([id]) => id);
  const isDealt = roundsDealtAt(after.table) > roundsDealtAt(before.table);
  const staking =
    atTable && !after.table?.final && (isDealt || (live.restored && rows.rounds.length > 0))
      ? stakesOn(before.table).map(({ guest }) => guest)
      : [];
  return [...debited, ...staking, ...rows.records.flatMap(guestsRecounted)];
}

function refusalForHolds(evening: Evening, live: Live, ids: string[], spending: Spending): Refused {
  const holders = Map.groupBy(ids, (id) => laptopHolding(evening, id));
  const [[holder, [first = '']] = ['', []]] = holders;
  const { name } = evening.guests.get(first);
  const why = live.restored
    ? `This laptop is catching up with the others, and does not yet know whether ${name} has played.`
    : `${name}’s chips are with ${seatsElsewhere(evening).get(first) ?? laptopNameOf(evening, holder)}, which is not answering.`;
  const risk = spending.atTable
    ? `They may lose up to ${counted(capOf(evening), 'chip')} here meanwhile.`
    : 'They could end up overdrawn.';
  const { after, rows } = spending;
  const isHubsWork =
    after.prizes.draws !== evening.prizes.draws ||
    rows.records.some(({ kind }) => kind === 'duplicate');
  const throughHolder = !spending.atTable && !isHubsWork;
  return new HeldElsewhere(`${why} ${risk}`, live.restored ? new Map() : holders, throughHolder);
}

/** Throws unless this laptop may spend what the command spends. Gives the evening after it, with any allowances. */
export function requireHeld(before: Evening, spending: Spending): Evening {
  const { after, balances, atTable, anyway } = spending;
  const { guests, live } = before;
  if (!live || !after.live) return after;
  const unheldAmong = (ids: readonly string[]): string[] =>
    [...new Set(ids.map((id) => guests.idOf(id)))].filter(
      (id) => guests.row(id) && !isHeldHere(before, id),
    );
  const seated = guestsAtTable(before);
  const arriving = guestsAtTable(after).filter((id) => !seated.includes(id));
  const needed = guestsNeeded(before, live, spending).filter(
    (id) => !atTable || live.allowances[guests.idOf(id)] === undefined,
  );
  const lacking = unheldAmong([...arriving, ...needed]);
  if (lacking.length > 0 && !anyway) throw refusalForHolds(before, live, lacking, spending);
  const allowed = unheldAmong([...lacking, ...Object.keys(live.allowances)]);
  if (!atTable || allowed.length + Object.keys(live.allowances).length === 0) return after;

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

  return { ...after, live: { ...after.live, allowances: Object.fromEntries(allowances) } };
}

/** A laptop that is not the hub holds the guests whom it lists. The door, which handles no chips, leaves them to the hub. */
export const holdsOnNewGuests = (evening: Evening, facts: readonly Fact[]): EditFact[] =>
  (evening.live && !evening.main && ownRole(evening) !== 'door' ? facts : []).flatMap((fact) =>
    fact.kind === 'guest' ? editFact('holder', evening.ownLaptop.id, fact.guest) : [],
  );
