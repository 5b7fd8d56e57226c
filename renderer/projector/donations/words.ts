import type { Raised } from '../../../electron/contract/donations/views.ts';

/** A total is never given without saying whether unpaid pledges are in it. */
export const pledgesIn = ({ countsPledges }: Raised): { pledges: 'counted' | 'left-out' } => ({
  pledges: countsPledges ? 'counted' : 'left-out',
});
