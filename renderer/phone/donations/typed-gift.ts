import type { Offer } from '../../../electron/contract/donations/cause.ts';
import { isSurprising } from '../../../electron/contract/donations/views.ts';
import { replyWith } from '../../../electron/contract/refusal.ts';
import { readMoney } from '../../../electron/contract/typed-money.ts';
import { CASHIER } from './words.ts';

/** The guest is asked about `doubtful` amounts: one that is surprisingly large, or two that the text could mean. */
export type TypedGift = { amount: number } | { doubtful: number[] } | { trouble: string };

export function readGift(text: string, { currency, packages }: Offer): TypedGift {
  if (text.trim() === '') return { trouble: CASHIER.amountMissing };
  const read = replyWith(() => readMoney(text, currency));
  if (!read.ok) return { trouble: read.refusal.message };
  const [amount, other] = read.value;
  if (!amount) return { trouble: CASHIER.amountMissing };
  return other || isSurprising(amount, packages) ? { doubtful: read.value } : { amount };
}
