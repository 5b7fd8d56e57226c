// What each window's preload gives its page. The projector's can only listen.
import type { Command } from './commands.ts';
import type { DealerView } from './dealer-view.ts';
import type { ProjectorView } from './projector-view.ts';
import type { Reply } from './refusal.ts';
import type { FoundGuests, GuestSearch } from './standings.ts';

export const CHANNELS = {
  watch: 'watch',
  view: 'view',
  command: 'command',
  findGuests: 'find-guests',
  exportTotals: 'export-totals',
  showProjector: 'show-projector',
} as const;

export interface Watched<View> {
  /** Calls back with the present view, then with every later one. */
  watch(show: (view: View) => void): void;
}

export type ProjectorBridge = Watched<ProjectorView>;

export interface DealerBridge extends Watched<DealerView> {
  send(command: Command): Promise<Reply>;
  findGuests(search: GuestSearch): Promise<Reply<FoundGuests>>;
  /** Gives the file's name, or `null` if the host thought better of it. */
  exportTotals(session: string): Promise<Reply<string | null>>;
  showProjector(): Promise<Reply>;
}
