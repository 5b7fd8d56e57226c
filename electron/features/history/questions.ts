import type { Newest, Note, RoundStory, StatementLine } from '../../contract/history/views.ts';
import { tableName } from '../../contract/laptops/views.ts';
import { MOST_ROUNDS } from '../../contract/limits.ts';
import { sumOf } from '../../contract/lists.ts';
import { Refused } from '../../contract/refusal.ts';
import type { QuestionOf } from '../../contract/requests.ts';
import type { Evening } from '../../core/evening.ts';
import type { Answerer, Context, Decider, Features } from '../../core/feature.ts';
import type { NameOf } from '../../core/guests/guest.ts';
import type { Posting, StoredNote, StoredRound } from '../../core/history.ts';
import { chipsOwned } from '../../core/ledger.ts';
import { pick } from '../../core/pick.ts';
import { resultsOf, stakersIn } from '../../core/records/rounds.ts';
import type { StoredRecords } from '../../core/records/stored-records.ts';
import { summaryWords } from '../../core/summary.ts';
import { correctionsOf, tallyOfGuest } from '../cashier/index.ts';
import type { CrowdStake } from '../table/index.ts';
import { crowdPlayWords, roomStory } from './room-story.ts';
import { storySteps } from './round-story.ts';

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
  const which =
    round.table === evening.ownLaptop.number
      ? `Round ${round.number}`
      : `${tableName(round.table)}, round ${round.number}`;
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
  const plays = crowdPlayWords(round, guests);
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

export function roundStory(
  evening: Evening,
  question: Pick<QuestionOf<'round'>, 'round'>,
  { history, records, features }: Context,
  called: NameOf = evening.guests.distinctName,
): RoundStory {
  const round = history.round(evening.id, question.round);
  if (!round) throw new Refused('not-found', 'That round is not one of this evening’s.');
  const nameOf = (guest: string): string => called(evening.guests.get(guest));
  return {
    ...pick(round, 'id', 'table', 'number', 'at', 'status'),
    isRoomRound: round.isRoom ?? false,
    ...(round.isRoom
      ? roomStory(round, crowdOf(evening, round))
      : {
          boxes: round.bets.map(({ box, guest }) => ({ number: box, name: nameOf(guest) })),
          steps: storySteps(round, nameOf),
        }),
    stakes: round.final ? [] : stakesIn(round, evening, records),
    notes: linesInWords(evening, history.notesOnRound(evening.id, round.id), features).toReversed(),
  };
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

export const showRound: Decider<'show-round'> = ({ id }, { shown }, { history }) => {
  if (shown && !history.round(id, shown.round))
    throw new Refused('not-found', 'That round is not one of this evening’s.');
  return { replay: shown };
};
