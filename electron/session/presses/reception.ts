// Guests and the chips they are given. None of this is a table press, so Undo leaves it alone.
import type { CommandOf } from '../../contract/commands.ts';
import { counted, figure } from '../../contract/figures.ts';
import { MOST_CHIPS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Change, Evening, World } from '../evening.ts';
import type { Guest } from '../guest-book.ts';
import { chipsOwned, drawnFrom, movement, reversalOf } from '../ledger.ts';
import { refuseIf, shortOfChips } from '../objections.ts';

export function addGuest(
  { guests, settings }: Evening,
  name: string,
  world: World,
): Change & { guest: Guest } {
  const guest = { id: world.newId(), number: guests.nextNumber, name };
  return {
    summary: `${name} joined as guest ${guest.number}`,
    guest,
    movements: movement('starting-chips', guest.id, settings.startingChips),
  };
}

export function renameGuest(evening: Evening, { guest, name }: CommandOf<'rename-guest'>): Change {
  const { id, number, name: oldName } = evening.guests.get(guest);
  return { summary: `${oldName} was renamed ${name}`, guest: { id, number, name } };
}

export function topUp(evening: Evening, { guest, amount }: CommandOf<'top-up'>): Change {
  const { name, balances } = evening.guests.get(guest);
  if (chipsOwned(balances) + amount > MOST_CHIPS) {
    throw new Refused(
      'over-the-limit',
      `That would take ${name} past ${figure(MOST_CHIPS)} chips, the most a guest can be given.`,
    );
  }
  return {
    summary: `${name} was topped up by ${figure(amount)}`,
    movements: movement('top-up', guest, amount),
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
    movements: reversalOf(movement('top-up', guest, amount)),
  };
}
