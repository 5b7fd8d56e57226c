export const BACKUP_REASONS = ['play', 'closing', 'request', 'upgrade', 'restore', 'file'] as const;

export type BackupReason = (typeof BACKUP_REASONS)[number];

export interface Backup {
  readonly name: string;
  readonly at: number;
  readonly reason: BackupReason;
  /** The backup is only in the second folder. */
  readonly second: boolean;
  /** The backup's latest evening had got this far. It is `null` if there is none, or the file cannot be read. */
  readonly holds: { readonly title: string; readonly round: number } | null;
}
