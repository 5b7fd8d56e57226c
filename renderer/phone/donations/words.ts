// A guest reads these words while asking for a package or pledging a gift.
import type { OwnRequest } from '../../../electron/contract/donation-requests/views.ts';
import type { Package } from '../../../electron/contract/donations/cause.ts';
import { MOST_MONEY } from '../../../electron/contract/limits.ts';
import type { Currency } from '../../../electron/contract/money.ts';
import { exampleAmount, fullAmounts } from '../../../electron/contract/typed-money.ts';
import type { Message } from '../../handheld/message.ts';
import { listWords, money } from '../../ui/formats.ts';
import { language, m } from '../../ui/messages.ts';
import { isolateName } from '../../ui/sentences.ts';
import { headlineOf } from './news.ts';
import type { GiftTrouble } from './typed-gift.ts';

export const boughtWords = ({ chips, tickets }: Omit<Package, 'amount'>): string =>
  listWords([
    ...(chips > 0 ? [m.common_chips({ count: chips })] : []),
    ...(tickets > 0 ? [m.phone_cashier_tickets({ count: tickets })] : []),
  ]);

export function giftTroubleWords(trouble: GiftTrouble, currency: Currency): string {
  if (trouble.why === 'missing') return m.phone_cashier_amount_missing();
  if (trouble.why === 'too-much')
    return m.phone_cashier_too_much({ most: money(MOST_MONEY, currency) });
  if (trouble.why === 'not-an-amount')
    return m.phone_cashier_not_an_amount({ example: money(exampleAmount(currency), currency) });
  const examples = new Intl.ListFormat(language.value, { type: 'disjunction' }).format(
    fullAmounts(currency).map((amount) => money(amount, currency)),
  );
  return m.phone_cashier_stray_text({
    stray: isolateName(trouble.stray),
    code: currency.code,
    examples,
  });
}

function detailOf(request: OwnRequest, currency: Currency): string {
  const [sum, bought] = [money(request.amount, currency), boughtWords(request)];
  if (request.state === 'dropped') return m.phone_cashier_nothing_owed();
  if (request.state === 'paid')
    return bought
      ? m.phone_cashier_recorded_for({ sum, bought })
      : m.phone_cashier_recorded({ sum });
  return request.wish === 'gift'
    ? m.phone_cashier_pledged({ sum })
    : m.phone_cashier_asked_for({ sum, bought });
}

export const requestMessage = (request: OwnRequest, currency: Currency): Message => ({
  tone: request.state === 'dropped' ? 'plain' : 'on',
  lead: headlineOf(request),
  detail: detailOf(request, currency),
});
