// The record of chips that changed hands away from the cards.
import type { ChipsAway } from '../contract/standings.ts';
import type { GuestBook } from './guest-book.ts';
import { movement, reversalOf, type Movement } from './ledger.ts';

export const SLIP_TYPES = [
  'top-up',
  'take-back-top-up',
  'adjust',
  'chips-out',
  'chips-in',
  'final-count',
  'cash-out',
] as const;

/** What the host or the cashier asked for. The ledger says what was then done. */
export interface Slip {
  readonly id: string;
  /** By number, which a laptop keeps when it is brought up to date from the main one's file. */
  readonly table: number;
  readonly type: (typeof SLIP_TYPES)[number];
  readonly summary: string;
  readonly guest: string;
  readonly amount: number;
  /** For an adjustment. */
  readonly way?: 'give' | 'take' | null;
  readonly reversed: boolean;
}

export function movementsOf({
  type,
  guest,
  amount,
  way,
}: Pick<Slip, 'type' | 'guest' | 'amount' | 'way'>): Movement[] {
  switch (type) {
    case 'take-back-top-up':
      return reversalOf(movement('top-up', guest, amount));
    case 'adjust':
      return movement(way === 'give' ? 'adjustment-up' : 'adjustment-down', guest, amount);
    case 'final-count':
    case 'cash-out':
      return movement('chips-in', guest, amount);
    default:
      return movement(type, guest, amount);
  }
}

/** Who has taken out more than they have brought back since their last final count; most first. */
export function chipsAway(oldestFirst: readonly Slip[], guests: GuestBook): ChipsAway[] {
  const held = new Map<string, number>();
  for (const { type, guest, amount, reversed } of oldestFirst) {
    if (reversed) continue;
    const id = guests.idOf(guest);
    const before = held.get(id) ?? 0;
    if (type === 'chips-out') held.set(id, before + amount);
    else if (type === 'chips-in') held.set(id, Math.max(0, before - amount));
    else if (type === 'final-count' || type === 'cash-out') held.delete(id);
  }
  return [...held]
    .filter(([, away]) => away > 0)
    .map(([id, away]) => ({ id, number: guests.get(id).number, name: guests.get(id).name, away }))
    .sort((a, b) => b.away - a.away || a.number - b.number);
}
