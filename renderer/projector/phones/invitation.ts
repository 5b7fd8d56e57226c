import type { CrowdView } from '../../../electron/contract/crowd/views.ts';

export function invitationWords({ isForChips, hasMoved }: CrowdView): string {
  if (hasMoved) return 'Scan again';
  return isForChips ? 'Join the game' : 'Play along';
}
