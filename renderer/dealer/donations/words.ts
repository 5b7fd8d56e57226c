import {
  paidWords,
  WAY_NAMES,
  type DonationRow,
} from '../../../electron/contract/donations/views.ts';
import { money } from '../../../electron/contract/money.ts';
import { listWords } from '../../ui/formats.ts';

export const donorWords = ({ donor }: DonationRow): string => donor?.name ?? 'Nobody in particular';

export function stateWords({ way, payments, owed, currency, reversed }: DonationRow): string {
  if (reversed) return `${WAY_NAMES[way]}, reversed`;
  if (owed < 0) return `${WAY_NAMES[way]}, paid ${money(-owed, currency)} too much`;
  if (way !== 'pledge') return WAY_NAMES[way];
  if (owed > 0)
    return payments.length > 0
      ? `Pledge, ${money(owed, currency)} still owed`
      : 'Pledge, still owed';
  return `Pledge, paid ${listWords(new Set(payments.map((payment) => paidWords(payment.way))))}`;
}
