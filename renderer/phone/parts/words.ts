// These words are used on more than one tab.
import type { Message } from '../../handheld/message.ts';
import { m } from '../../ui/messages.ts';

export const ordinal = (count: number): string => m.phone_ordinal({ count });

export const stillTrying = (): Message => ({
  tone: 'sending',
  lead: m.phone_still_trying(),
  detail: m.phone_stay_on_wifi(),
});
