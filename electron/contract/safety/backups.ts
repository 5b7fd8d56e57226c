export const BACKUP_REASONS = ['play', 'closing', 'request', 'upgrade', 'restore', 'file'] as const;

export type BackupReason = (typeof BACKUP_REASONS)[number];

export interface Backup {
  readonly name: string;
  readonly at: number;
  readonly reason: BackupReason;
  /** It is only in the second folder. */
  readonly second: boolean;
  /** Its latest evening, as far as it had got; `null` if it has none, or cannot be read. */
  readonly holds: { readonly title: string; readonly round: number } | null;
}
