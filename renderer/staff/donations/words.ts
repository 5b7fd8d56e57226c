import type { Package } from '../../../electron/contract/donations/cause.ts';
import {
  boughtWords,
  paidWords,
  type WayToPay,
} from '../../../electron/contract/donations/views.ts';
import type { RequestRow } from '../../../electron/contract/donation-requests/views.ts';
import { teamWords } from '../../../electron/contract/guests/team-words.ts';
import { money, type Currency } from '../../../electron/contract/money.ts';
import { isolated } from '../words.ts';

export const DONATION = {
  other: 'Other',
  otherNote: 'amount',
  amount: 'Amount',
  howMuch: ({ code }: Currency): string => `How much, in ${code}?`,
  isItMeant: (amount: string): string => `Yes, ${amount}`,
  gift: 'A gift that buys nothing',
  named: 'May be thanked by name',
  noTickets: (why: string): string => `No tickets: ${why}.`,
  buys: (bought: Package): string =>
    boughtWords(bought) ? `for ${boughtWords(bought)}` : 'as a gift',
  donated(name: string, bought: Package, way: WayToPay, currency: Currency): string {
    const amount = money(bought.amount, currency);
    const gave = way === 'pledge' ? `pledged ${amount}` : `gave ${amount} ${paidWords(way)}`;
    return `${[`${isolated(name)} ${gave}`, boughtWords(bought)].filter(Boolean).join(', for ')}.`;
  },
};

export const REQUESTS = {
  tab: (waiting: number): string => (waiting > 0 ? `Requests (${waiting})` : 'Requests'),
  none: 'Nobody is waiting. A guest who asks from their phone appears here.',
  asks: ({ guest, wish, amount }: RequestRow, currency: Currency): string =>
    `${isolated(guest.name)} ${wish === 'gift' ? 'pledges' : 'asks for'} ${money(amount, currency)}`,
  about: (request: RequestRow): string =>
    [
      boughtWords(request) || 'A gift',
      isolated(teamWords(request.guest.team)) || `No. ${request.guest.number}`,
    ].join(' · '),
  take: 'Take it',
  record: 'Record',
  takenBy: (name: string): string => `${isolated(name)} has it`,
  letGo: 'Let it go',
  letGoNote: 'for another cashier',
  drop: 'Drop it',
  dropNote: 'they do not want it',
  reallyDrop: 'Yes, drop it',
  took: (name: string): string => `You took the request of ${isolated(name)}.`,
  released: (name: string): string => `You let the request of ${isolated(name)} go.`,
  dropped: (name: string): string => `The request of ${isolated(name)} was dropped.`,
};

export const CASH_BOX = {
  tab: 'Cash box',
  heading: 'Your cash box',
  pledged: 'Pledged, still owed',
  counted: 'Cash counted',
  difference: 'Difference',
  advice: 'At the end, count your cash, less any float.',
  count: 'The cash that you count',
  enter: 'Record the count',
  ambiguous: 'That could be read in two ways. Type it with no mark between the thousands.',
  entered: (amount: string): string => `You counted ${amount} in your cash box.`,
};
