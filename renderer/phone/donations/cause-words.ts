// These words speak of a fundraiser's cause.
import type { Raised } from '../../../electron/contract/donations/views.ts';
import { counted } from '../../../electron/contract/figures.ts';
import { money } from '../../../electron/contract/money.ts';
import type { Raffle } from '../../../electron/contract/prizes/plan.ts';
import { isolateName } from '../../ui/sentences.ts';

export function raisedWords({ total, currency, title, countsPledges }: Raised): string {
  const [sum, cause] = [money(total, currency), isolateName(title)];
  return countsPledges ? `${sum} raised or pledged for ${cause}.` : `${sum} raised for ${cause}.`;
}

export const boughtTicketsHelp = ({ free, chipsPerTicket }: Raffle, bought: number): string[] =>
  [
    free === 0 && chipsPerTicket === null && 'Tonight, tickets come only from donating.',
    bought > 0 && `You have ${counted(bought, 'ticket')} from donating.`,
  ].filter((sentence) => sentence !== false);
