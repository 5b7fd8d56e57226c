// A guest reads these words while asking for a package or pledging a gift.
import type { OwnRequest } from '../../../electron/contract/donation-requests/views.ts';
import { boughtWords } from '../../../electron/contract/donations/views.ts';
import { money, type Currency } from '../../../electron/contract/money.ts';
import type { Message } from '../../handheld/message.ts';
import { isolateName } from '../../ui/sentences.ts';
import { headlineOf } from './news.ts';

export const CASHIER = {
  label: 'Give tonight',
  inAidOf: (title: string): string => `In aid of ${isolateName(title)}.`,
  packages: 'Packages',
  tapPackage: 'Tap a package, and a cashier will come to you.',
  noPayment: 'This page takes no payment: you pay the cashier.',
  asking: 'Telling the cashiers…',
  withdrawing: 'Taking it back…',
  withdraw: { package: 'Cancel my request', gift: 'Take back my pledge' },

  gift: 'Pledge a gift',
  giftHelp: 'A gift buys no chips, and counts once a cashier has confirmed it with you.',
  amount: (code: string): string => `Amount in ${code}`,
  amountMissing: 'Type how much you would like to give.',
  pledge: 'Pledge',
  pledgeSum: (sum: string): string => `Pledge ${sum}`,
  isThatRight: (sum: string): string => `${sum} is very generous. Is that what you meant?`,
  whichAmount: 'Which did you mean?',
  changeAmount: 'Change the amount',
};

function detailOf(request: OwnRequest, currency: Currency): string {
  const [sum, bought] = [money(request.amount, currency), boughtWords(request)];
  if (request.state === 'dropped') return 'Nothing is owed. You are welcome to ask again.';
  if (request.state === 'paid') return `${sum} is recorded${bought && `, for ${bought}`}.`;
  return request.wish === 'gift'
    ? `You have pledged ${sum}.`
    : `You asked for the ${sum} package: ${bought}.`;
}

export const requestMessage = (request: OwnRequest, currency: Currency): Message => ({
  tone: request.state === 'dropped' ? 'plain' : 'on',
  lead: headlineOf(request),
  detail: detailOf(request, currency),
});
