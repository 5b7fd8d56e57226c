import type { Offer } from '../../../electron/contract/donations/cause.ts';
import { isSurprising } from '../../../electron/contract/donations/views.ts';
import { amountsIn, type NotMoney } from '../../../electron/contract/typed-money.ts';
import { language } from '../../ui/messages.ts';

export type GiftTrouble = NotMoney | { why: 'missing' };

/** The guest is asked about `doubtful` amounts: one that is surprisingly large, or two that the text could mean. */
export type TypedGift = { amount: number } | { doubtful: number[] } | { trouble: GiftTrouble };

export function readGift(text: string, { currency, packages }: Offer): TypedGift {
  const read = text.trim() === '' ? [] : amountsIn(text, currency, language.value);
  if (!Array.isArray(read)) return { trouble: read };
  const [amount, other] = read;
  if (!amount) return { trouble: { why: 'missing' } };
  return other || isSurprising(amount, packages) ? { doubtful: read } : { amount };
}
