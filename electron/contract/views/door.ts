import type { Standing } from './standings.ts';

export interface BriefGuest extends Pick<Standing, 'id' | 'number' | 'name' | 'team'> {
  readonly doorNote: string | null;
  readonly here: boolean;
  /** A "+1", or "Guest of Raj Patel". */
  readonly unnamed: boolean;
}

export interface Arrivals {
  readonly here: number;
  readonly total: number;
  /** By name, up to the limit. */
  readonly toCome: readonly BriefGuest[];
}
