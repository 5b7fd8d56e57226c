// Chips that change hands away from the cards. A mistake here is reversed, not undone.
import type { CommandOf } from '../../contract/commands.ts';
import { counted, figure, signed } from '../../contract/figures.ts';
import { MOST_CHIPS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import { undoable, type Change, type Evening } from '../evening.ts';
import type { Holder } from '../guest.ts';
import { chipsOwned, movement, reversalOf } from '../ledger.ts';
import { outOfTheGame, refuseIf, shortOfChips } from '../objections.ts';
import { movementsOf, type Slip } from '../slips.ts';
import { isInPlay, requireNoFinal, swept } from '../table.ts';
import { stakesBack } from './betting.ts';

type SlipCommand = CommandOf<Slip['type']>;

function summaryOf(command: SlipCommand, name: string): string {
  const chips = counted(command.amount, 'chip');
  switch (command.type) {
    case 'top-up':
      return `${name} was topped up by ${figure(command.amount)}`;
    case 'take-back-top-up':
      return `${figure(command.amount)} of ${name}’s top-ups was taken back`;
    case 'adjust': {
      const by = signed(command.way === 'give' ? command.amount : -command.amount);
      return `${name}’s chips were adjusted by ${by}: ${command.reason}`;
    }
    case 'chips-out':
      return `${name} took ${chips} out`;
    case 'chips-in':
      return `${name} brought ${chips} in`;
    case 'final-count':
      return `${name}’s final count was ${chips}`;
    case 'cash-out':
      return `${name} cashed out, handing in ${chips}`;
  }
}

/** Only those made at this table, or two laptops could each take the same one back. */
function requireTopUps(
  { guests, tableNumber }: Evening,
  { id, name }: Holder,
  amount: number,
  slips: readonly Slip[],
): void {
  const given = slips
    .filter(
      (slip) => slip.table === tableNumber && !slip.reversed && guests.idOf(slip.guest) === id,
    )
    .reduce(
      (sum, slip) =>
        sum +
        slip.amount * (Number(slip.type === 'top-up') - Number(slip.type === 'take-back-top-up')),
      0,
    );
  if (amount <= given) return;
  const had = given <= 0 ? 'no top-ups' : `only ${counted(given, 'chip')} in top-ups`;
  throw new Refused('over-the-limit', `${name} has had ${had} at this table.`);
}

function requireRoom({ name, balances }: Holder, amount: number): void {
  if (chipsOwned(balances) + amount <= MOST_CHIPS) return;
  const most = `${figure(MOST_CHIPS)} chips, the most that a guest can be given`;
  throw new Refused('over-the-limit', `That would take ${name} past ${most}.`);
}

/** Frees the guest's boxes and bets behind, but for any with cards in play: those hands are finished first. */
function leavingTheTable(evening: Evening, { id, name }: Holder): Partial<Change> {
  const { table, guests } = evening;
  const isTheirs = ({ guest }: { guest: string }): boolean => guests.idOf(guest) === id;
  if (table.seats.some(isTheirs)) requireNoFinal(table);
  const left = table.seats.filter((seat) => isTheirs(seat) && !isInPlay(table, seat.box));
  const staying = table.seats.filter((seat) => !left.includes(seat));
  const behind = staying
    .flatMap(({ backers }) => backers)
    .filter((each) => isTheirs(each) && each.bet > 0);
  if (left.length + behind.length === 0) return {};
  const seats = staying.map((seat) => ({
    ...seat,
    backers: seat.backers.filter((each) => !isTheirs(each)),
  }));
  return undoable(evening, {
    summary: `${name} left the table`,
    table: { ...swept(table), seats },
    movements: [
      ...left.flatMap(stakesBack),
      ...behind.flatMap(({ bet }) => movement('stake-back', id, bet)),
    ],
  });
}

export function writeSlip(evening: Evening, command: SlipCommand, slips: () => Slip[]): Change {
  const { type, amount } = command;
  const holder = evening.guests.get(command.guest);
  const movements = movementsOf(command);
  const correction = type === 'adjust' || type === 'take-back-top-up';
  // Only the host's own corrections reach a guest who is overdrawn or has cashed out.
  if (!correction) refuseIf(outOfTheGame(holder));
  if (type === 'take-back-top-up') requireTopUps(evening, holder, amount, slips());
  if (movements[0]?.from === 'purse') refuseIf(shortOfChips(holder, amount));
  else if (amount > 0) requireRoom(holder, amount);

  const slip = { summary: summaryOf(command, holder.name), noted: true, movements } as const;
  if (type === 'final-count') return { ...slip, guests: [{ ...holder, presence: 'here' }] };
  if (type !== 'cash-out') return slip;
  const leaving = leavingTheTable(evening, holder);
  return {
    ...leaving,
    ...slip,
    guests: [{ ...holder, presence: 'cashed-out' }],
    movements: [...(leaving.movements ?? []), ...movements],
  };
}

export function reverseSlip(evening: Evening, press: string, slips: readonly Slip[]): Change {
  const slip = slips.find(({ id }) => id === press);
  if (!slip) throw new Refused('not-found', 'That is not an entry that can be reversed.');
  if (slip.reversed) throw new Refused('wrong-moment', 'That entry has been reversed already.');
  // Or two laptops could each reverse it, and a merge would count both.
  if (slip.table !== evening.tableNumber) {
    throw new Refused(
      'wrong-moment',
      `That entry was made at table ${slip.table}. Reverse it there.`,
    );
  }
  const holder = evening.guests.get(slip.guest);
  if (slip.type === 'top-up') requireTopUps(evening, holder, slip.amount, slips);
  return {
    summary: `Reversed: ${slip.summary}`,
    noted: true,
    guests: slip.type === 'cash-out' ? [{ ...holder, presence: 'here' }] : [],
    movements: reversalOf(movementsOf(slip)),
  };
}
