// What must wait until a room round is over.
import { Refused } from '../../contract/refusal.ts';
import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import { modeAfter } from '../crowd/index.ts';
import { byGuest, roundInPlay } from '../table/index.ts';
import { roomOf } from './room.ts';

/** The clock is the phones', and nothing else would finish the round. */
export function requirePhonesUntilOver({ table, crowd }: Evening, change: Change): Change {
  if (roundInPlay(table)?.isRoom && modeAfter(crowd, change.facts ?? []) !== crowd.mode)
    throw new Refused(
      'wrong-moment',
      'Finish this room round before you change what the phones play for.',
    );
  return change;
}

/** A guest has one hand in a room round, so their phone could not play the second. */
export function requireOneHandEach({ table, guests }: Evening, change: Change): Change {
  const merge = change.facts?.find((fact) => fact.kind === 'duplicate');
  const room = merge && table && roomOf(table, roundInPlay(table));
  const playing = room && byGuest(room.played.stakes, guests);
  if (merge && playing?.has(merge.guest) && playing.has(merge.duplicate))
    throw new Refused(
      'wrong-moment',
      'Both have a hand in this room round. Merge them once it is over.',
    );
  return change;
}
