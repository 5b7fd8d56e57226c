// Guests and the chips they are given. None of this is a table press, so Undo leaves it alone.
import type { CommandOf } from '../../contract/commands.ts';
import { counted, figure, signed } from '../../contract/figures.ts';
import { MOST_CHIPS, MOST_GUESTS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Change, Evening, World } from '../evening.ts';
import type { Guest, Holder } from '../guest-book.ts';
import { chipsOwned, drawnFrom, movement, reversalOf } from '../ledger.ts';
import { refuseIf, shortOfChips } from '../objections.ts';

export function addGuest(
  { guests, settings }: Evening,
  name: string,
  world: World,
): Change & { guest: Guest } {
  if (guests.size >= MOST_GUESTS) {
    throw new Refused(
      'over-the-limit',
      `An evening can have at most ${figure(MOST_GUESTS)} guests.`,
    );
  }
  const guest = { id: world.newId(), number: guests.nextNumber, name };
  return {
    summary: `${name} joined as guest ${guest.number}`,
    guest,
    movements: movement('starting-chips', guest.id, settings.startingChips),
  };
}

export function renameGuest(evening: Evening, { guest, name }: CommandOf<'rename-guest'>): Change {
  const { id, number, name: oldName } = evening.guests.get(guest);
  return { summary: `${oldName} was renamed ${name}`, noted: true, guest: { id, number, name } };
}

function requireRoom({ name, balances }: Holder, amount: number): void {
  if (chipsOwned(balances) + amount <= MOST_CHIPS) return;
  const most = `${figure(MOST_CHIPS)} chips, the most that a guest can be given`;
  throw new Refused('over-the-limit', `That would take ${name} past ${most}.`);
}

export function topUp(evening: Evening, { guest, amount }: CommandOf<'top-up'>): Change {
  const holder = evening.guests.get(guest);
  requireRoom(holder, amount);
  return {
    summary: `${holder.name} was topped up by ${figure(amount)}`,
    noted: true,
    movements: movement('top-up', guest, amount),
  };
}

export function adjust(
  evening: Evening,
  { guest, way, amount, reason }: CommandOf<'adjust'>,
): Change {
  const holder = evening.guests.get(guest);
  if (way === 'give') requireRoom(holder, amount);
  else refuseIf(shortOfChips(holder, amount));
  return {
    summary: `${holder.name}’s chips were adjusted by ${signed(way === 'give' ? amount : -amount)}: ${reason}`,
    noted: true,
    movements: movement(way === 'give' ? 'adjustment-up' : 'adjustment-down', guest, amount),
  };
}

export function takeBackTopUp(
  evening: Evening,
  { guest, amount }: CommandOf<'take-back-top-up'>,
): Change {
  const holder = evening.guests.get(guest);
  const given = drawnFrom(holder.balances, 'top-ups');
  if (amount > given) {
    const had = given === 0 ? 'no top-ups' : `only ${counted(given, 'chip')} in top-ups`;
    throw new Refused('over-the-limit', `${holder.name} has had ${had}.`);
  }
  refuseIf(shortOfChips(holder, amount));
  return {
    summary: `${figure(amount)} of ${holder.name}’s top-ups was taken back`,
    noted: true,
    movements: reversalOf(movement('top-up', guest, amount)),
  };
}
