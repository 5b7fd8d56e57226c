import { figure } from '../../../electron/contract/figures.ts';
import type { Backup, BackupReason } from '../../../electron/contract/safety/backups.ts';

export const REASONS: Record<BackupReason, string> = {
  play: 'During play',
  closing: 'At closing',
  request: 'Made by the host',
  upgrade: 'Before an upgrade',
  restore: 'Before a restore',
  file: 'Before another laptop’s file',
};

export function holdsWords({ holds }: Backup): string {
  if (!holds) return 'No evening to show';
  return `${holds.title}, ${holds.round === 0 ? 'before the first deal' : `round ${figure(holds.round)}`}`;
}
