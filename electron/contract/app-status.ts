import type { Place } from './roulette/rules.ts';
import type { ErasureOwed, LinkLine, LinkState } from './laptops/views.ts';
import type { BACKUP_MINUTES } from './limits.ts';
import type { Command } from './requests.ts';
import type { Backup } from './safety/backups.ts';

/** Why there is no table to show. */
export type Trouble =
  | {
      readonly kind: 'opening';
      /** Past evenings are being moved to files of their own, which can take a while. */
      readonly filing?: true;
    }
  | { readonly kind: 'newer' }
  | { readonly kind: 'unreachable'; readonly cause: string }
  | {
      readonly kind: 'lost';
      /** Where the damaged database was put; `null` if there was none to be found. */
      readonly setAside: string | null;
      /** The newest backup that passes its check. */
      readonly offer: Backup | null;
    };

export interface AppStatus {
  readonly trouble: Trouble | null;
  readonly folder: string;
  /** The hire firm's name, for the reports. */
  readonly firm: string | null;
  /** These evenings have had their names erased. The list is filled only between evenings. */
  readonly nameless: readonly string[];
  /** `null` unless the evening has more laptops. */
  readonly link: LinkState | null;
  readonly linkLine: LinkLine | null;
  /** The id of the evening that the link is for, which may be closed. */
  readonly linkedEvening: string | null;
  readonly erasuresOwed: readonly ErasureOwed[];
  readonly pin: {
    readonly set: boolean;
    readonly guardsChips: boolean;
    /** A top-up gives chips for nothing, so it is guarded unless the host has said otherwise. */
    readonly guardsTopUps: boolean;
    /** The PIN has been given for a task, whose further steps will not ask for it. */
    readonly unlocked: boolean;
  };
  readonly backups: {
    readonly minutes: (typeof BACKUP_MINUTES)[number];
    readonly secondFolder: string | null;
    /** This number changes whenever the list of backups may have. */
    readonly revision: number;
    readonly lastAt: number | null;
    readonly warning: string | null;
  };
}

/** What the learner at the practice table should do next. */
export interface Coaching {
  readonly done: number;
  readonly steps: number;
  readonly words: string;
  /** The button to point at; `null` once the lessons are over. */
  readonly command: Command['type'] | null;
  readonly box: number | null;
  /** At roulette, where that box's chip is to go. */
  readonly on?: Place;
}
