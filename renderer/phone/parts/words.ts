// These words are used on more than one tab.
import type { PhoneRefusal } from '../../../electron/contract/crowd/phone-requests.ts';
import type { PointsReason } from '../../../electron/contract/crowd/views.ts';
import { figure } from '../../../electron/contract/figures.ts';
import type { Move } from '../../../electron/contract/table/controls.ts';

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en-GB', { type: 'ordinal' });

export const ordinal = (place: number): string =>
  figure(place) + (ENDINGS[ordinals.select(place)] ?? 'th');

export const COMMON = {
  stillTrying: 'Still trying…',
  stayOnWiFi: 'Stay on the Wi-Fi. There is no need to tap again.',
  guestNumber: (number: number): string => `Guest ${number}`,
  table: (number: number): string => `Blackjack ${number}`,
  noCashValue: 'Chips have no cash value.',
};

export const MOVE_NAMES: Record<Move, string> = {
  hit: 'Hit',
  stand: 'Stand',
  double: 'Double',
  split: 'Split',
  surrender: 'Surrender',
};

export const POINTS_REASONS: Record<PointsReason, string> = {
  blackjack: 'The box you backed had blackjack',
  win: 'The box you backed won',
  push: 'The box you backed tied',
  bestPlay: 'You chose the best play',
};

export const REFUSALS: Record<PhoneRefusal, string> = {
  'unknown-code': 'That code is not one of tonight’s. Check it, or ask at the door.',
  'codes-only': 'Tonight you need the code on your card. Ask at the door if you have none.',
  'bad-name': 'That name cannot be used. Try the one your friends call you.',
  'name-taken': 'Somebody is playing under that name. Add your surname or an initial.',
  full: 'No more phones can join just now. The host can help.',
  'not-let-in': 'The host has to let you in before you can play.',
  'too-late': 'That came just too late, so it did not count.',
  locked: 'Cards may have been seen, so bets stay as they are for this round.',
  'box-not-playing': 'That box is sitting this round out. Choose another.',
  'outside-limits': 'That bet is outside the table’s limits. Choose another chip.',
  'too-few-chips': 'You do not have enough chips for that.',
  'with-dealer': 'The dealer has your bet. Ask them to change it.',
  'at-another-table': 'You are playing at another table. Leave it to bet here.',
  'cashed-out': 'You have handed in your chips. The cashier can bring you back in.',
  overdrawn: 'Your chips need putting right. The cashier can help.',
  'answered-already': 'You have already chosen, and your first choice stands.',
  seated: 'You already have a box at the table.',
  'not-offered': 'That is no longer on offer.',
  'asked-too-often': 'Your phone cannot ask again tonight. The cashier will be glad to see you.',
  'not-allowed': 'That cannot be done just now.',
  'too-fast': 'That was a lot of taps. Wait a moment, and tap once more.',
  'try-again': 'The table was busy, so nothing changed. Tap once more.',
};
