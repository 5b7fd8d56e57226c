import type { CrowdView } from '../../../electron/contract/crowd/views.ts';
import { m } from '../../ui/messages.ts';

export function invitationWords({ isForChips, hasMoved }: CrowdView): string {
  if (hasMoved) return m.projector_join_scan_again();
  return isForChips ? m.projector_join_the_game() : m.projector_join_play_along();
}
