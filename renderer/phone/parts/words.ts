// These words are used on more than one tab.
import type { PhoneRefusal } from '../../../electron/contract/crowd/phone-requests.ts';
import type { PointsReason } from '../../../electron/contract/crowd/views.ts';
import type { Move } from '../../../electron/contract/table/controls.ts';
import type { Message } from '../../handheld/message.ts';
import { m } from '../../ui/messages.ts';

export const ordinal = (count: number): string => m.phone_ordinal({ count });

export const stillTrying = (): Message => ({
  tone: 'sending',
  lead: m.phone_still_trying(),
  detail: m.phone_stay_on_wifi(),
});

export const COMMON = {
  guestNumber: (number: number): string => m.common_guest_number({ number }),
  table: (number: number): string => m.phone_table_name({ number }),
  get noCashValue(): string {
    return m.phone_no_cash_value();
  },
};

/** Each entry is put into the page's language when it is read. */
const wordsBy = <Key extends string>(
  wordsFor: (key: Key) => string,
  keys: object = {},
): Readonly<Record<Key, string>> =>
  new Proxy(keys as Record<Key, string>, { get: (_, key) => wordsFor(key as Key) });

export const MOVE_NAMES = wordsBy((move: Move) => m.common_move({ move }), {
  hit: '',
  stand: '',
  double: '',
  split: '',
  surrender: '',
});
export const POINTS_REASONS = wordsBy((reason: PointsReason) => m.phone_points_reason({ reason }));
export const REFUSALS = wordsBy((why: PhoneRefusal) => m.phone_refusal({ why }));
