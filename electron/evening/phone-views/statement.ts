// A guest's statement, for their own phone. It names no reason and no other guest.
import type { ChipsLine, Statement } from '../../contract/crowd/phone-views.ts';
import { sumOf } from '../../contract/lists.ts';
import type { Guest } from '../../core/guests/guest.ts';
import type { History, Posting } from '../../core/history.ts';
import { chipsOwned, type Movement } from '../../core/ledger.ts';
import { pick } from '../../core/pick.ts';
import { guestAsSeen, type Seen } from './seen.ts';

const KINDS: Record<Movement['kind'], ChipsLine['kind']> = {
  'starting-chips': 'starting-chips',
  'top-up': 'top-up',
  'adjustment-up': 'adjustment',
  'adjustment-down': 'adjustment',
  'chips-in': 'chips-in',
  'chips-out': 'chips-out',
  'correction-up': 'round-put-right',
  'correction-down': 'round-put-right',
  reversal: 'reversal',
  bet: 'round',
  'stake-back': 'round',
  loss: 'round',
  payout: 'round',
};

function lineFor({ type, kind, round, change }: Posting): ChipsLine {
  const ofRound =
    type === 'undo' ? 'round-undone' : type === 'void-round' ? 'round-voided' : undefined;
  // Only a final count of nothing has no entry.
  return {
    kind: ofRound ?? KINDS[kind ?? 'chips-in'],
    round: round && { ...pick(round, 'table', 'number'), ...(round.isSpin && { isSpin: true }) },
    change,
  };
}

export function chipsStatement(
  seen: Seen,
  history: History,
  guest: Guest,
  length: number,
): Omit<Statement, 'points'> {
  const total = chipsOwned(guestAsSeen(seen, guest).balances);
  const postings = history.postings(guest.id, length + seen.unseen.length + 1);
  // A round can have been paid and undone before, which the room did see.
  const hidden = seen.paid.has(guest.id)
    ? seen.unseen.map((id) =>
        postings.find(({ round, kind }) => round?.id === id && kind !== 'reversal'),
      )
    : [];
  const shown = postings.filter((posting) => !hidden.includes(posting));
  const lines = shown.slice(0, length).map(lineFor);
  return {
    total,
    lines,
    broughtForward: total - sumOf(lines, ({ change }) => change),
    hasEarlier: shown.length > length,
  };
}
