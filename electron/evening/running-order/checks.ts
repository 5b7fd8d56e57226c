// What should be so before a step that the room will see, and at each stage. None of it is a bar.
import { counted, figure } from '../../contract/figures.ts';
import { decisionsWords } from '../../contract/laptops/decisions.ts';
import { tableName } from '../../contract/laptops/views.ts';
import { money } from '../../contract/money.ts';
import type { Stage } from '../../contract/running-order/stages.ts';
import type { Check, Cure } from '../../contract/running-order/views.ts';
import type { Answerer, Context } from '../change.ts';
import { chipsAway } from '../chips/away.ts';
import { openDecisions } from '../decisions/decisions.ts';
import { ticketsBought } from '../donations/bought.ts';
import { cashBoxes } from '../donations/cash-boxes.ts';
import { causeOf } from '../donations/donations.ts';
import { isApart, isMain, type Evening } from '../evening.ts';
import { isOverdrawn } from '../guests/guest.ts';
import { laptopsOf } from '../live/members.ts';
import { hasBeenPlayed } from '../live/trial.ts';
import { closingOf } from '../prizes/closing.ts';
import { prizesNotGiven } from '../prizes/honours.ts';
import { finalStanding } from '../table/final/hands.ts';
import { roundInPlay } from '../table/table.ts';
import { prizesInOrder, prizeStep, raffleInOrder, type Giving } from './next-step.ts';
import { stageOf } from './stages.ts';

type Checker = (evening: Evening, context: Context) => Check[];

const list = new Intl.ListFormat('en-GB');

/** With nothing `missing`, it is done. */
const check = (done: string, missing: string | false, cure: Cure | null): Check => ({
  words: missing || done,
  done: !missing,
  cure,
});

const roundFinished: Checker = ({ table }) => [
  {
    ...check(
      'No round is in play',
      roundInPlay(table) !== null && 'A round is still in play',
      'table',
    ),
    bars: true,
  },
];

/** A table is up to date if it has been merged since this one last dealt. */
const tablesMerged: Checker = (evening, { history }) => {
  if (!isMain(evening)) return [];
  // A laptop that has been live sends its own play, or is named as missing.
  const near = [evening.ownLaptop, ...laptopsOf(evening).filter(({ job }) => job)].map(
    ({ number }) => number,
  );
  const others = new Set(
    history.tables(evening.id).flatMap(({ number }) => (near.includes(number) ? [] : number)),
  );
  if (others.size === 0) {
    const isSaved =
      evening.edits.has('filesSaved') || history.latestCommand(evening.ownLaptop.id, ['save-file']);
    return isSaved
      ? [check('', 'A file was saved for another laptop, and no table has been merged', 'tables')]
      : [];
  }
  const fresh = history.mergedSinceLatestDeal(evening.ownLaptop.id);
  const stale = [...others].filter((number) => !fresh.includes(number)).map(tableName);
  const which = `${list.format(stale)} ${stale.length > 1 ? 'have' : 'has'}`;
  return [
    check(
      'Every table is merged',
      stale.length > 0 && `${which} not been merged since the last hand`,
      'tables',
    ),
  ];
};

const chipsCounted: Checker = ({ guests }) => {
  const away = chipsAway(guests);
  const chips = counted(
    away.reduce((sum, guest) => sum + guest.away, 0),
    'chip',
  );
  const who =
    away.length > 2
      ? `${figure(away.length)} guests`
      : list.format(away.map(({ id }) => guests.distinctName(guests.get(id))));
  const missing = `${who} still ${away.length > 1 ? 'have' : 'has'} ${chips} out, which would count as lost`;
  return [check('All the chips are back', away.length > 0 && missing, 'cashier')];
};

const nobodyOverdrawn: Checker = ({ guests }) => {
  const { length } = guests.all().filter(isOverdrawn);
  const missing = `${counted(length, 'guest')} spent the same chips twice, and cannot win`;
  return length > 0 ? [check('', missing, 'guests')] : [];
};

const prizesGiven: Checker = (evening) => {
  const left = isMain(evening) ? prizesNotGiven(evening) : [];
  return [
    check('No prize is left to give', left.length > 0 && `Not given: ${left.join('; ')}`, 'prizes'),
  ];
};

const raffleDrawn: Checker = (evening) =>
  prizeStep(evening, raffleInOrder(evening))
    ? [check('', 'The raffle is still to be drawn, and guests leave after a final', 'raffle')]
    : [];

const allDecided: Checker = (evening, context) => {
  const { length } = isMain(evening) ? openDecisions(evening, context) : [];
  return length > 0 ? [check('', decisionsWords(length), 'decisions')] : [];
};

const noTrialRun: Checker = (evening, context) =>
  isMain(evening) && hasBeenPlayed(evening, {}, context)
    ? [check('', 'There is play or money already. If that was a trial, clear it', 'trial')]
    : [];

const ROUNDS = [roundFinished, tablesMerged, allDecided];
const TOTALS = [chipsCounted, ...ROUNDS, nobodyOverdrawn];
const DEPENDS = {
  rounds: ROUNDS,
  totals: TOTALS,
  final: [...TOTALS, raffleDrawn],
  everything: [...TOTALS, prizesGiven],
};

export const warnings: Answerer<'warnings'> = (evening, { about }, context) =>
  DEPENDS[about].flatMap((checker) => checker(evening, context)).filter(({ done }) => !done);

const ready: Checker = (
  { id, guests, show, prizes: { plan, rafflePrizes }, order },
  { records },
) => {
  const named = [...plan.guests, ...plan.teams, ...plan.awards, ...rafflePrizes].filter(
    Boolean,
  ).length;
  const isPrinted = records.ofKinds(id, ['printed']).length > 0;
  return [
    check(
      `${counted(guests.size, 'guest')} on the list`,
      guests.size === 0 && 'No guest list',
      'import',
    ),
    ...(order.extras.includes('doors')
      ? [check('The guests’ cards are printed', !isPrinted && 'No cards printed', 'cards')]
      : []),
    check('The event’s logo is on the projector', !show.logo && 'No logo', 'logos'),
    check(`${counted(named, 'prize')} named`, named === 0 && 'No prizes named', 'prizes'),
  ];
};

const doors: Checker = ({ guests }) => {
  const here = guests.all().filter(({ presence }) => presence !== 'expected').length;
  const missing = `${figure(here)} of ${figure(guests.size)} here`;
  return [check('Everybody is here', (here === 0 || here < guests.size) && missing, 'door')];
};

const play: Checker = ({ id, table: { seats } }, { history }) => {
  const rounds = history.tables(id).reduce((sum, table) => sum + table.rounds, 0);
  return [
    check(
      `${counted(seats.length, 'box', 'boxes')} taken`,
      seats.length === 0 && 'Nobody is seated',
      'table',
    ),
    check(`${counted(rounds, 'round')} played`, rounds === 0 && 'No round played yet', 'table'),
  ];
};

const lastHands: Checker = (evening) => {
  const { handsLeft } = closingOf(evening);
  if (handsLeft === null) return [];
  return [
    check(
      'The last hands are played',
      handsLeft > 0 && `${counted(handsLeft, 'hand')} to play`,
      'table',
    ),
  ];
};

const final: Checker = ({ prizes, order, table }) => {
  const standing = finalStanding(table);
  const [isOver, isStarted] = [standing ? standing.over : prizes.final !== null, standing !== null];
  const unmet = table.seats.length - order.introduced;
  const areMet = isOver || (standing !== null && (unmet === 0 || standing.played > 0));
  return [
    check(
      'The finalists are chosen',
      !isStarted && !isOver && 'The finalists are not chosen',
      'line-up',
    ),
    check(
      'The finalists are introduced',
      !areMet &&
        (isStarted ? `${counted(unmet, 'finalist')} to introduce` : 'Nobody is introduced'),
      null,
    ),
    check(
      'The final is won',
      !isOver && 'The final is still to be won',
      isStarted ? 'table' : null,
    ),
  ];
};

const giving =
  (inOrder: (evening: Evening) => Giving[]): Checker =>
  (evening) =>
    inOrder(evening).map(({ name, step }) => {
      const isSkipped = step !== null && evening.order.skipped.includes(step.prize);
      return { words: isSkipped ? `${name}: skipped` : name, done: !step, cure: null };
    });

const fileSaved: Checker = (evening, { history }) => {
  const isSaved =
    history.latestCommand(evening.ownLaptop.id, ['deal', 'save-file'])?.type === 'save-file';
  const missing = 'Save this table’s file, and merge it on the main laptop';
  return isApart(evening)
    ? [check('This table’s file is saved', !isSaved && missing, 'tables')]
    : [];
};

const causeSetUp: Checker = ({ donations }) => {
  const cause = causeOf(donations);
  if (!cause) return [];
  const opening = `The total raised starts at ${money(cause.opening, cause.currency)}`;
  return [check(opening, cause.packages.length === 0 && 'No packages for donations', 'cause')];
};

const raffleHasPrizes: Checker = (evening) =>
  evening.prizes.rafflePrizes.length === 0 && ticketsBought(evening).size > 0
    ? [check('', 'Tickets have been sold, and the raffle has no prize', 'prizes')]
    : [];

const cashedUp: Checker = (evening) => {
  const boxes = cashBoxes(evening).filter(({ laptop, cash }) => laptop && cash > 0);
  const uncounted = boxes.some((box) => box.counted === null);
  return boxes.length > 0
    ? [check('The cash is counted', uncounted && 'The cash is not counted', 'cashing-up')]
    : [];
};

const CHECKLISTS: Record<Stage, readonly Checker[]> = {
  ready: [ready, causeSetUp, noTrialRun],
  doors: [doors],
  play: [play],
  'last-hands': [lastHands, roundFinished],
  count: TOTALS,
  raffle: [giving(raffleInOrder), allDecided],
  final: [final, allDecided],
  prizes: [giving(prizesInOrder), raffleHasPrizes, allDecided],
  goodnight: [
    fileSaved,
    cashedUp,
    allDecided,
    prizesGiven,
    chipsCounted,
    tablesMerged,
    nobodyOverdrawn,
  ],
};

export const checklist: Answerer<'checklist'> = (evening, _, context) =>
  CHECKLISTS[stageOf(evening)].flatMap((checker) => checker(evening, context));
