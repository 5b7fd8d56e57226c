import type { Command } from '../contract/commands.ts';

/** `host` always needs the PIN, where there is one; `chips` only if the host has said so. */
export type Duty = 'host' | 'chips';

export interface Guard {
  /** Throws a refusal unless this PIN, or none, is enough for the duty. */
  admit(duty: Duty, pin: string | undefined): void;
}

const DUTIES: Partial<Record<Command['type'], Duty>> = {
  adjust: 'host',
  'change-settings': 'host',
  // Or closing one evening and starting another would be a way to change the rules.
  'start-session': 'host',
  // Taking chips from a guest is an adjustment by another name.
  'take-back-top-up': 'host',
  reverse: 'host',
  'merge-guests': 'host',
  'plan-prizes': 'host',
  'start-final': 'host',
  'drop-final': 'host',
  'withdraw-podium': 'host',
  'withdraw-award': 'host',
  'remove-prize': 'host',
  // Or a dealer could draw until a friend won.
  'mark-absent': 'host',
  'import-guests': 'chips',
  'chips-out': 'chips',
  'chips-in': 'chips',
  'final-count': 'chips',
  'cash-out': 'chips',
  'top-up': 'chips',
  'add-guest': 'chips',
  'queue-walk-in': 'chips',
  'seat-walk-in': 'chips',
};

/** Naming a raffle's winner is the host's. Leaving it to chance is anyone's. */
export const dutyOf = (command: Command): Duty | undefined =>
  command.type === 'draw' && command.guest ? 'host' : DUTIES[command.type];
