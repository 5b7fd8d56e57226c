import { WAY_NAMES, type DonationRow } from '../../../electron/contract/views/donations.ts';

export const donorWords = ({ donor }: DonationRow): string => donor?.name ?? 'Nobody in particular';

export function stateWords({ way, paidBy, reversed }: DonationRow): string {
  if (reversed) return `${WAY_NAMES[way]}, reversed`;
  if (way !== 'pledge') return WAY_NAMES[way];
  return paidBy
    ? `Pledge, paid ${paidBy === 'cash' ? 'in cash' : 'by card'}`
    : 'Pledge, still owed';
}
