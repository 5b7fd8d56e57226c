// Chips that change hands away from the cards. A mistake here is reversed, not undone.
import type { CommandOf } from '../../contract/commands.ts';
import { counted, figure, signed } from '../../contract/figures.ts';
import { MOST_CHIPS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import { undoable, type Change, type Evening } from '../evening.ts';
import type { Holder } from '../guest.ts';
import { chipsOwned, drawnFrom, movement, reversalOf } from '../ledger.ts';
import { outOfTheGame, refuseIf, shortOfChips } from '../objections.ts';
import { movementsOf, type Slip } from '../slips.ts';
import { isInPlay, swept } from '../table.ts';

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

function requireTopUps({ name, balances }: Holder, amount: number): void {
  const given = drawnFrom(balances, 'top-ups');
  if (amount <= given) return;
  const had = given <= 0 ? 'no top-ups' : `only ${counted(given, 'chip')} in top-ups`;
  throw new Refused('over-the-limit', `${name} has had ${had}.`);
}

function requireRoom({ name, balances }: Holder, amount: number): void {
  if (chipsOwned(balances) + amount <= MOST_CHIPS) return;
  const most = `${figure(MOST_CHIPS)} chips, the most that a guest can be given`;
  throw new Refused('over-the-limit', `That would take ${name} past ${most}.`);
}

/** Frees the guest's boxes, but for any with cards in play: those hands are finished first. */
function leavingTheTable(evening: Evening, { id, name }: Holder): Partial<Change> {
  const { table, guests } = evening;
  const left = table.seats.filter(
    ({ box, guest }) => guests.idOf(guest) === id && !isInPlay(table, box),
  );
  if (left.length === 0) return {};
  return undoable(evening, {
    summary: `${name} left the table`,
    table: { ...swept(table), seats: table.seats.filter((seat) => !left.includes(seat)) },
    movements: left.flatMap(({ guest, bet }) => movement('stake-back', guest, bet)),
  });
}

export function writeSlip(evening: Evening, command: SlipCommand): Change {
  const { type, amount } = command;
  const holder = evening.guests.get(command.guest);
  const movements = movementsOf(command);
  const correction = type === 'adjust' || type === 'take-back-top-up';
  const drawing = type === 'top-up' || type === 'chips-out';
  // An overdrawn guest may still hand chips in.
  if (drawing || (!correction && holder.presence === 'cashed-out')) refuseIf(outOfTheGame(holder));
  if (type === 'take-back-top-up') requireTopUps(holder, amount);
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

export function reverseSlip({ guests, tableId }: Evening, slip: Slip | undefined): Change {
  if (!slip) throw new Refused('not-found', 'That is not an entry that can be reversed.');
  if (slip.reversed) throw new Refused('wrong-moment', 'That entry has been reversed already.');
  // Or two laptops could each reverse it, and a merge would count both.
  if (slip.tableId !== tableId) {
    throw new Refused('wrong-moment', 'That entry was made at another table. Reverse it there.');
  }
  const holder = guests.get(slip.guest);
  if (slip.type === 'top-up') requireTopUps(holder, slip.amount);
  return {
    summary: `Reversed: ${slip.summary}`,
    noted: true,
    guests: slip.type === 'cash-out' ? [{ ...holder, presence: 'here' }] : [],
    movements: reversalOf(movementsOf(slip)),
  };
}
