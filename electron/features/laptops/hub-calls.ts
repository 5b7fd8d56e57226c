// What the hub calls out to the room: a scene, the last hands, the time left. None of it is a record.
import type { Closing } from '../../contract/prizes/views.ts';
import { SCENES, type Show } from '../../contract/show/show.ts';
import { withParts, type Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import type { AnyCommand, Handler } from '../../core/feature.ts';
import { requireLive, type Calls } from '../../core/laptops/live.ts';
import { laptopOf } from '../../core/laptops/members.ts';
import { differ } from '../../core/records/edits.ts';
import { LAST_HANDS, prizesGiven } from '../prizes/index.ts';
import { roundInPlay, roundsDealtAt } from '../table/index.ts';

declare module '../../core/change.ts' {
  interface Change {
    /** The change's scene goes to every table's projector, even if it is an ordinary one. */
    readonly isShownAtTables?: true;
  }
}

/** A countdown that is nearer than this to the hub's is left alone. */
const DRIFT_MS = 1500;

/** At the hub, adds to a change any call that its command makes. */
export function withCalls(evening: Evening, { id, type }: AnyCommand, change: Change): Change {
  const { live, main, show, prizes } = withParts(evening, change);
  if (!live || !main || type === 'follow-hub') return change;
  const isStaged = change.isShownAtTables ?? !SCENES.some((scene) => scene === show.scene);
  const isShown =
    !evening.live ||
    change.isShownAtTables ||
    show.scene !== evening.show.scene ||
    prizesGiven(prizes) > prizesGiven(evening.prizes);
  const areLastHandsChanged = prizes.lastRound !== (evening.live ? evening.prizes.lastRound : null);
  if (!isShown && !areLastHandsChanged) return change;
  const calls = {
    scene: isShown ? { id, atTables: isStaged } : live.calls.scene,
    lastHands: areLastHandsChanged ? (prizes.lastRound === null ? null : id) : live.calls.lastHands,
  };
  return { ...change, live: { ...live, calls } };
}

export interface HubsWord extends Pick<Closing, 'handsLeft'> {
  readonly calls: Calls;
  readonly scene: Show['scene'];
  /** The countdown travels as time remaining, because laptops' clocks disagree. */
  readonly msLeft: number | null;
}

function sceneAfter(evening: Evening, { calls, scene }: HubsWord, deals: boolean): Show['scene'] {
  const { table } = evening;
  const isNew = calls.scene && calls.scene.id !== evening.live?.calls.scene?.id;
  if (!isNew || roundInPlay(table) || table?.final || (deals && !calls.scene.atTables))
    return evening.show.scene;
  // The finalists are at the hub's table, which no other laptop can show.
  return scene === 'finalists' ? 'leaderboard' : scene;
}

/** A laptop with no table of its own counts the hands that the tables have left. */
function lastRoundAfter(evening: Evening, word: HubsWord, deals: boolean): number | null {
  const { calls, handsLeft } = word;
  const dealt = roundsDealtAt(evening.table);
  if (calls.lastHands !== evening.live?.calls.lastHands)
    return calls.lastHands ? dealt + LAST_HANDS : null;
  const { lastRound } = evening.prizes;
  return deals || lastRound === null || handsLeft === null ? lastRound : dealt + handsLeft;
}

export const followHub: Handler<HubsWord, Change | null> = (evening, word, { world }) => {
  const { prizes, show, ownLaptop } = evening;
  const live = requireLive(evening);
  const deals = laptopOf(evening, ownLaptop.id)?.job === 'table';
  const due = word.msLeft === null ? null : Math.max(1, world.now() + word.msLeft);
  const isNear = due && prizes.endsAt && Math.abs(due - prizes.endsAt) < DRIFT_MS;
  const endsAt = isNear ? prizes.endsAt : due;
  const lastRound = lastRoundAfter(evening, word, deals);
  const scene = sceneAfter(evening, word, deals);
  const change = {
    ...((endsAt !== prizes.endsAt || lastRound !== prizes.lastRound) && {
      prizes: { ...prizes, endsAt, lastRound },
    }),
    ...(scene !== show.scene && { show: { ...show, scene } }),
    ...(differ(word.calls, live.calls) && { live: { ...live, calls: word.calls } }),
  };
  return Object.keys(change).length > 0 ? change : null;
};
