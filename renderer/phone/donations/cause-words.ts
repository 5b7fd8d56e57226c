// These words speak of a fundraiser's cause.
import type { Raised } from '../../../electron/contract/donations/views.ts';
import { money } from '../../ui/formats.ts';
import type { Raffle } from '../../../electron/contract/prizes/plan.ts';
import { isolateName } from '../../ui/sentences.ts';
import { m } from '../../ui/messages.ts';

export function raisedWords({ total, currency, title, countsPledges }: Raised): string {
  const words = countsPledges ? m.phone_cashier_raised_or_pledged : m.phone_cashier_raised;
  return words({ sum: money(total, currency), cause: isolateName(title) });
}

export const boughtTicketsHelp = ({ free, chipsPerTicket }: Raffle, bought: number): string[] =>
  [
    free === 0 && chipsPerTicket === null && m.phone_cashier_tickets_only(),
    bought > 0 && m.phone_cashier_tickets_bought({ count: bought }),
  ].filter((sentence) => sentence !== false);
