// Starting an evening, closing it, and coming back to it.
import { Refused } from '../contract/refusal.ts';
import type { Settings } from '../contract/settings.ts';
import type { Change } from '../core/change.ts';
import type { Evening } from '../core/evening.ts';
import type { Context, Feature, Handler } from '../core/feature.ts';
import { GuestBook } from '../core/guests/guest-book.ts';
import { hubOf, isMember, laptopNameOf, laptopOf } from '../core/laptops/members.ts';
import { ANY_LAPTOP, DEALER } from '../core/permissions.ts';
import { NO_EDITS } from '../core/records/edits.ts';
import { defineSummary } from '../core/summary.ts';
import { requireNoFinalDue } from '../features/final/take-over.ts';
import { takeOver } from '../features/laptops/hold-transfers.ts';
import {
  hasSignedOff,
  hubsClose,
  mustClose,
  reopeningEdits,
  signOff,
} from '../features/laptops/sign-off.ts';
import { NO_CLOSING } from '../features/prizes/prizes.ts';
import { returnBets } from '../features/table/betting.ts';
import { refuseContradictions } from '../features/table/fouls.ts';
import {
  requireBetweenRounds,
  requireNoFinal,
  roundInPlay,
  withShoeRetired,
} from '../features/table/table.ts';
import { stackForLessons } from './practice/lessons.ts';

function newEvening(settings: Settings, { world, features }: Context, like?: Evening): Evening {
  refuseContradictions(settings.rules);
  const [id, ownLaptop] = [world.newId(), { id: world.newId(), number: 1 }];
  const parts = features.all.map((feature) => feature.initial?.(settings, world, like));
  const bare = {
    id,
    ownLaptop,
    settings,
    open: false,
    live: null,
    main: null,
    guests: new GuestBook(),
    edits: NO_EDITS,
  };
  return Object.assign(bare, ...parts) as Evening;
}

const OPENED: Change = { summary: { kind: 'open' }, open: true };

/** A closed evening may have come from a backup, so the room may have seen its shoe's next cards. */
const reopenEvening: Handler<{ takeOver?: boolean }> = (evening, command, context) => {
  const table = withShoeRetired(evening.table);
  if (!evening.live || evening.main) return { ...OPENED, table, facts: reopeningEdits(evening) };
  // Nothing that it did alone would reach the hub, which no longer waits for it.
  if (laptopOf(evening, evening.ownLaptop.id)?.left)
    throw new Refused(
      'wrong-moment',
      'This laptop has left that evening. Press Join an evening to come back.',
    );
  if (command.takeOver) return { ...takeOver(evening, {}, context), open: true, table };
  throw new Refused(
    'hub-only',
    `${evening.settings.title} is reopened on the hub, ${laptopNameOf(evening, hubOf(evening).laptop)}. This laptop then opens it too.`,
  );
};

const afterRestore: Handler<unknown> = ({ live, table }) => ({
  summary: { kind: 'restore' },
  live: live && { ...live, restored: true },
  table: withShoeRetired(table),
});

/** Guests keep their boxes, in case the evening is reopened. */
const closeEvening: Handler<unknown> = (evening) => {
  const { table } = evening;
  requireBetweenRounds(table, 'close the evening');
  requireNoFinal(table);
  if (evening.main) requireNoFinalDue(evening);
  return {
    summary: { kind: 'close' },
    open: false,
    prizes: { ...evening.prizes, ...NO_CLOSING },
    ...(table && returnBets({ ...table, undoSteps: [] })),
    ...signOff(evening),
  };
};

/** A live laptop closes when the hub has, once its round is over, and opens again when the hub does. */
const followClose: Handler<unknown, Change | null> = (evening, _, context) => {
  const { table } = evening;
  if (evening.open) {
    const isBusy = roundInPlay(table) ?? table?.final;
    return mustClose(evening) && !isBusy ? closeEvening(evening, {}, context) : null;
  }
  if (!isMember(evening, evening.ownLaptop.id)) return null;
  if (!hubsClose(evening)) return { open: true, table: withShoeRetired(table) };
  return evening.main || hasSignedOff(evening, evening.ownLaptop.id) ? null : signOff(evening);
};

const SUMMARIES = {
  open: defineSummary({}, (_, { title }) => `${title} was opened`),
  close: defineSummary({}, (_, { title }) => `${title} was closed`),
  restore: defineSummary(
    {},
    () => 'A backup was restored: whatever was played after it was made is not here',
  ),
};

declare module '../core/summary.ts' {
  interface SummariesByFeature {
    lifecycle: typeof SUMMARIES;
  }
}

export const lifecycle = {
  commands: {
    'start-session': {
      from: DEALER,
      pin: 'once',
      opens: ({ settings, like }, stored, context) => ({
        evening: newEvening(settings, context, like ? stored.read(like) : undefined),
        isNew: true,
      }),
      decide: () => OPENED,
    },
    'reopen-session': {
      from: ANY_LAPTOP,
      pin: 'once',
      opens: ({ evening }, stored) => ({ evening: stored.load(evening), isNew: false }),
      decide: reopenEvening,
    },
    'close-session': { from: ANY_LAPTOP, pin: 'once', decide: closeEvening },
  },
  ownCommands: {
    restore: { decide: afterRestore },
    'follow-close': { decide: followClose },
    'stack-for-lessons': { decide: stackForLessons },
  },
  summaries: SUMMARIES,
} satisfies Feature;
