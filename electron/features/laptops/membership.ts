// Switching more laptops on, and their joining and being removed.
import type { Job } from '../../contract/laptops/views.ts';
import { HIGHEST_LAPTOP_NUMBER, MOST_LAPTOPS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Change } from '../../core/change.ts';
import { isMain, requireMain, type Evening } from '../../core/evening.ts';
import type { Context, Decider, Handler } from '../../core/feature.ts';
import { newLive, requireLive, type Live } from '../../core/laptops/live.ts';
import {
  isMember,
  laptopNumbers,
  laptopOf,
  laptopsOf,
  lowestFreeNumber,
  membersOf,
} from '../../core/laptops/members.ts';
import { differ, editFact, everyEdit, valueOf, type EditFact } from '../../core/records/edits.ts';
import type { ValueOf } from '../../core/records/fields.ts';
import { EMPTY_SNAPSHOT, returnEveryStake } from '../table/index.ts';
import { laptopSummary, leavingEdit } from './records.ts';
import { hubsClose } from './sign-off.ts';

/** A saved file may be opened as a further table, which has no way to ask for a number. */
const MOST_NUMBERS_KEPT_FOR_FILES = 3;

/** A new hub's generation is above that of any hub that this laptop has heard of, even one that nobody follows. */
export const newHubEdit = ({ edits }: Evening, laptop: string): EditFact =>
  editFact('hub', {
    laptop,
    generation: 1 + Math.max(0, ...everyEdit(edits, 'hub').map(({ value }) => value.generation)),
  });

export const startLive: Handler<Pick<Live, 'key' | 'device'>> = (evening, { key, device }) => {
  const { ownLaptop } = evening;
  if (evening.live) throw new Refused('stale', 'More laptops is on already.');
  requireMain(evening, 'More laptops is switched on');
  const job = laptopOf(evening, ownLaptop.id)?.job ?? 'table';
  const cap = valueOf(evening.edits, 'cap') ?? Math.ceil(evening.settings.startingChips / 2);
  return {
    main: true,
    live: newLive(key, device),
    facts: [
      editFact('laptop', { device, number: ownLaptop.number, job, left: null }, ownLaptop.id),
      newHubEdit(evening, ownLaptop.id),
      editFact('cap', cap),
    ],
  };
};

export function freeLaptopNumber(evening: Evening, { history }: Context): number {
  const laptops = laptopsOf(evening);
  const taken = [...laptops, ...history.tables(evening.id)].map(({ number }) => number);
  const unheard =
    (valueOf(evening.edits, 'filesSaved') ?? 0) - laptops.filter(({ job }) => !job).length;
  for (let kept = 0; kept < Math.min(unheard, MOST_NUMBERS_KEPT_FOR_FILES); kept++)
    taken.push(lowestFreeNumber(taken));
  return lowestFreeNumber(taken);
}

export interface Admission {
  /** A laptop that has been in the evening before keeps its id, and with it its number and its cash box. */
  readonly laptop: string;
  readonly device: string;
  readonly job: Job;
}

export const admitLaptop: Handler<Admission> = (evening, { laptop, device, job }, context) => {
  requireLive(evening);
  requireMain(evening, 'Laptops join');
  if (hubsClose(evening))
    throw new Refused('wrong-moment', 'More laptops is being switched off on the hub.');
  const number = laptopNumbers(evening).get(laptop) ?? freeLaptopNumber(evening, context);
  const others = membersOf(evening).filter(({ id }) => id !== laptop);
  if (others.length >= MOST_LAPTOPS || number > HIGHEST_LAPTOP_NUMBER)
    throw new Refused('over-the-limit', `An evening has at most ${MOST_LAPTOPS} laptops.`);
  return {
    summary: { kind: 'laptop', what: 'joined', job, number },
    facts: [
      editFact('laptop', { device, number, job, left: null }, laptop),
      editFact('seats', [], laptop),
    ],
  };
};

export function requireOtherLaptop(evening: Evening, laptop: string): void {
  requireMain(evening, 'That is done');
  if (laptop === evening.ownLaptop.id || !isMember(evening, laptop))
    throw new Refused('not-found', 'That is not another of this evening’s laptops.');
}

/** The hub then holds the removed laptop's guests, and no longer waits for it. */
export const removeLaptop: Decider<'remove-laptop'> = (evening, { laptop }) => {
  requireOtherLaptop(evening, laptop);
  return {
    summary: laptopSummary(evening, laptop, 'removed'),
    facts: leavingEdit(evening, laptop, 'removed'),
  };
};

/** A removed laptop records its own removal, because the hub sends it no more records. */
export const learnOfRemoval: Handler<unknown, Change | null> = (evening) =>
  laptopOf(evening, evening.ownLaptop.id)?.left === 'removed'
    ? null
    : { facts: leavingEdit(evening, evening.ownLaptop.id, 'removed') };

export const setCap: Decider<'set-cap'> = (evening, { chips }) => {
  requireLive(evening);
  requireMain(evening, 'That is set');
  return { facts: [editFact('cap', chips)] };
};

export const sharePin: Handler<{ pin: ValueOf<'pin'> }, Change | null> = (evening, { pin }) => {
  requireMain(evening, 'The PIN is set');
  const isChanged = differ(pin, valueOf(evening.edits, 'pin') ?? null);
  return isChanged ? { facts: [editFact('pin', pin)] } : null;
};

/** Saved files are counted: a warning asks whether one has gone to another laptop, and a number is kept free for it. */
export const noteFileSaved: Handler<unknown> = (evening) =>
  isMain(evening)
    ? { facts: [editFact('filesSaved', 1 + (valueOf(evening.edits, 'filesSaved') ?? 0))] }
    : {};

export const learnAddress: Handler<{ laptop: string; address: string }, Change | null> = (
  evening,
  { laptop, address },
) => {
  const live = requireLive(evening);
  if (live.addresses[laptop] === address) return null;
  return { live: { ...live, addresses: { ...live.addresses, [laptop]: address } } };
};

/**
 * The database has been restored on another computer, which is therefore one more laptop: the first may yet
 * come back. What lay on the felt is the first one's to finish.
 */
export const becomeNewLaptop: Handler<{ device: string }> = (evening, { device }, context) => {
  const { table } = evening;
  const { world } = context;
  const [id, number] = [world.newId(), freeLaptopNumber(evening, context)];
  const { job = null, left = null } = laptopOf(evening, evening.ownLaptop.id) ?? {};
  return {
    summary: { kind: 'laptop', what: 'joined', job: job ?? 'table', number },
    main: false,
    live: { ...requireLive(evening), device, restored: true, allowances: {} },
    facts: [editFact('laptop', { device, number, job, left, replaces: evening.ownLaptop.id }, id)],
    ownLaptop: { id, number },
    table: table && { ...table, ...EMPTY_SNAPSHOT, undoSteps: [], stacks: new Map() },
    movements: returnEveryStake(table),
    events: [],
  };
};
