import { sentenceCase } from '../../contract/figures.ts';
import type {
  CardsStory,
  Newest,
  Note,
  ReplayView,
  RoundStory,
  SpinStory,
  StatementLine,
} from '../../contract/history/views.ts';
import { tableName } from '../../contract/laptops/views.ts';
import { MOST_ROUNDS } from '../../contract/limits.ts';
import { sumOf } from '../../contract/lists.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Evening } from '../../core/evening.ts';
import type { Answerer, Context, Decider, Features } from '../../core/feature.ts';
import type { NameOf } from '../../core/guests/guest.ts';
import type { History, Posting, StoredNote, StoredRound } from '../../core/history.ts';
import { chipsOwned } from '../../core/ledger.ts';
import { pick } from '../../core/pick.ts';
import { resultsOf, stakersIn } from '../../core/records/rounds.ts';
import type { StoredRecords } from '../../core/records/stored-records.ts';
import { summaryWords } from '../../core/summary.ts';
import { correctionsOf, tallyOfGuest } from '../cashier/index.ts';
import type { CrowdStake } from '../table/index.ts';
import { crowdPlayWords, roomStory } from './room-story.ts';
import { storySteps } from './round-story.ts';
import { pocketOf, spinBetWords, spinSteps } from './spin-story.ts';

/** Fetches one row too many, to learn whether there are more without counting them all. */
function fetchNewest<Row>(limit: number, fetch: (limit: number) => Row[]): Newest<Row> {
  const rows = fetch(limit + 1);
  return { rows: rows.slice(0, limit), more: rows.length > limit };
}

function statementWords(
  { type, summary, round, change }: Posting,
  evening: Evening,
  { features }: Context,
): string {
  const declared = features.commands[type]?.onStatement;
  if (declared) return declared;
  if (!round) return summaryWords(features.summaries, summary, evening);
  const name = `${round.isSpin ? 'spin' : 'round'} ${round.number}`;
  const which =
    round.table === evening.ownLaptop.number
      ? sentenceCase(name)
      : `${tableName(round.table)}, ${name}`;
  if (type === 'undo') return `${which}, corrected by an undo`;
  if (type === 'void-round') return `${which}, voided`;
  return `${which}, ${change === 0 ? 'level' : change > 0 ? 'won' : 'lost'}`;
}

const linesInWords = (
  evening: Evening,
  lines: readonly StoredNote[],
  { summaries }: Features,
): Note[] =>
  lines.map(({ at, summary }) => ({ at, words: summaryWords(summaries, summary, evening) }));

export const roundLines: Answerer<'rounds'> = (evening, question, { history }) => {
  const { guests } = evening;
  const { upTo = MOST_ROUNDS, limit } = question;
  return fetchNewest(limit, (count) =>
    history.rounds(evening.id, upTo, count).map((round) => ({
      ...pick(round, 'id', 'table', 'number', 'at', 'status'),
      isRoomRound: round.isRoom ?? false,
      isSpin: round.spin !== undefined,
      pocket: pocketOf(round),
      crowd: round.crowdSize,
      guests: [...new Set(stakersIn(round))].map((id) => guests.distinctName(guests.get(id))),
    })),
  );
};

function stakesIn(
  round: StoredRound,
  evening: Evening,
  stored: StoredRecords,
): RoundStory['stakes'] {
  const { guests } = evening;
  const corrections = correctionsOf(evening, round, stored).map(({ guest, net }) => ({
    guest,
    net,
    staked: 0,
  }));
  const byGuest = Map.groupBy([...resultsOf(round), ...corrections], ({ guest }) =>
    guests.get(guest),
  );
  const plays = (round.spin ? spinBetWords : crowdPlayWords)(round, guests);
  return [...byGuest].map(([guest, results]) => ({
    guest: { ...pick(guest, 'id', 'number', 'name'), finalChips: chipsOwned(guest.balances) },
    staked: sumOf(results, ({ staked }) => staked),
    net: sumOf(results, ({ net }) => net),
    how: plays.get(guest.id),
  }));
}

/** A round that is still being played has its crowd at the table. */
const crowdOf = ({ table }: Evening, round: StoredRound): readonly CrowdStake[] =>
  round.crowd ??
  (round.status === 'in-play' && table?.crowd.round?.id === round.id
    ? table.crowd.round.stakes
    : []);

function requireRound({ id }: Evening, history: History, roundId: string): StoredRound {
  const round = history.round(id, roundId);
  if (!round) throw new Refused('not-found', 'That round is not one of this evening’s.');
  return round;
}

function storyOf(evening: Evening, round: StoredRound, called: NameOf): CardsStory | SpinStory {
  const { guests } = evening;
  const { spin } = round;
  const crowd = crowdOf(evening, round);
  if (spin) return { isSpin: true, steps: spinSteps({ ...round, spin }, crowd, guests, called) };
  if (round.isRoom) return { isSpin: false, ...roomStory(round, crowd) };
  const nameOf = (guest: string): string => called(guests.get(guest));
  return {
    isSpin: false,
    boxes: round.bets.map(({ box, guest }) => ({ number: box, name: nameOf(guest) })),
    steps: storySteps(round, nameOf),
  };
}

export const roundStory: Answerer<'round'> = (
  evening,
  question,
  { history, records, features },
) => {
  const round = requireRound(evening, history, question.round);
  return {
    ...pick(round, 'id', 'table', 'number', 'at', 'status'),
    isRoomRound: round.isRoom ?? false,
    ...storyOf(evening, round, evening.guests.distinctName),
    stakes: round.final ? [] : stakesIn(round, evening, records),
    notes: linesInWords(evening, history.notesOnRound(evening.id, round.id), features).toReversed(),
  };
};

/** One step of a round's story, with the names that the room knows. */
export function replayView(
  evening: Evening,
  history: History,
  shown: { readonly round: string; readonly step: number },
): ReplayView | null {
  const round = requireRound(evening, history, shown.round);
  const { number, isRoom: isRoomRound = false } = round;
  const story = storyOf(evening, round, evening.guests.nameOnProjector);
  const at = Math.min(shown.step, story.steps.length - 1);
  if (story.isSpin) {
    const step = story.steps[at];
    return step ? { isSpin: true, number, step: pick(step, 'facts', 'pocket', 'bets') } : null;
  }
  const step = story.steps[at];
  const boxes = story.boxes.map(({ number, name, guests }) =>
    guests === undefined ? { number, name } : { number, guests },
  );
  return step
    ? {
        isSpin: false,
        number,
        boxes,
        isRoomRound,
        step: pick(step, 'facts', 'box', 'dealer', 'hands'),
      }
    : null;
}

/** A statement is worked back from the present balance, so that the newest lines need none of the older ones. */
export const guestStatement: Answerer<'statement'> = (
  evening,
  { guest: guestId, limit },
  context,
) => {
  const { history, records } = context;
  const guest = evening.guests.get(guestId);
  const { entries, movements } = tallyOfGuest(evening, guestId, records);
  const open = new Set(entries.map((entry) => entry.id));
  const replaced = new Set(
    entries.flatMap(({ id, amount }) => (amount > 0 && !movements.has(id) ? id : [])),
  );
  let before = chipsOwned(guest.balances);
  return fetchNewest(limit, (count) =>
    history.postings(guest.id, count).map((posting): StatementLine => {
      const { commandId, at, round, change } = posting;
      const balance = before;
      before -= change;
      return {
        at,
        words:
          statementWords(posting, evening, context) +
          (replaced.has(commandId) ? ' (replaced)' : ''),
        roundId: round?.id ?? null,
        reversible: open.has(commandId) ? commandId : null,
        change,
        balance,
      };
    }),
  );
};

export const historyNotes: Answerer<'notes'> = (evening, { limit }, { history, features }) =>
  fetchNewest(limit, (count) => linesInWords(evening, history.notes(evening.id, count), features));

export const showRound: Decider<'show-round'> = (evening, { shown }, { history }) => {
  if (shown) requireRound(evening, history, shown.round);
  return { replay: shown };
};
