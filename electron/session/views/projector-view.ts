import type { TableEvent } from '../../contract/felt-view.ts';
import type { Leader, ProjectorView } from '../../contract/projector-view.ts';
import type { Evening } from '../evening.ts';
import { ranked } from '../standings.ts';
import { roundInPlay } from '../table.ts';
import { feltView } from './felt-view.ts';

function leaders({ guests, table }: Evening): Leader[] {
  // Nobody leads until a round has been played.
  if (table.roundsDealt <= (roundInPlay(table) ? 1 : 0)) return [];
  return ranked(guests.leaders()).map(({ id, rank, name, chips }) => ({ id, rank, name, chips }));
}

export function projectorView(
  evening: Evening | null,
  events: readonly TableEvent[],
): ProjectorView {
  if (!evening) return { scene: 'welcome' };
  return { scene: 'table', felt: feltView(evening, events), leaders: leaders(evening) };
}
