import type { Newest, StatementLine } from '../../contract/history.ts';
import { MOST_ROUNDS } from '../../contract/limits.ts';
import type { Answers, QuestionOf } from '../../contract/questions.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Evening } from '../evening.ts';
import { search } from '../guest-search.ts';
import { chipsOwned } from '../ledger.ts';
import { ranked, standingOf } from '../standings.ts';
import type { Posting, Records } from '../store.ts';
import { storySteps } from './round-story.ts';

/** Fetches one row too many, to learn whether there are more without counting them all. */
function newest<Row>(limit: number, fetch: (limit: number) => Row[]): Newest<Row> {
  const rows = fetch(limit + 1);
  return { rows: rows.slice(0, limit), more: rows.length > limit };
}

function statementWords({ type, summary, round, change }: Posting): string {
  if (type === 'add-guest' || type === 'seat-walk-in') return 'Starting chips';
  if (!round) return summary;
  if (type === 'undo') return `Round ${round.number}, corrected by an undo`;
  if (type === 'void-round') return `Round ${round.number}, voided`;
  return `Round ${round.number}, ${change === 0 ? 'level' : change > 0 ? 'won' : 'lost'}`;
}

/** Answers questions about the open evening. Nothing here changes it. */
export class Enquiries {
  readonly #evening: Evening;
  readonly #records: Records;

  constructor(evening: Evening, records: Records) {
    this.#evening = evening;
    this.#records = records;
  }

  get sessionId(): string {
    return this.#evening.id;
  }

  guests({ text, limit }: QuestionOf<'guests'>): Answers['guests'] {
    const { guests, table } = this.#evening;
    const isSeated = (id: string): boolean => table.seats.some(({ guest }) => guest === id);
    const { found, likely } = search(ranked(guests.all()), text, isSeated);
    return {
      guests: found
        .slice(0, limit)
        .map((each) => standingOf(each, this.#records.handsPlayed(each.id))),
      matching: found.length,
      total: guests.size,
      likely,
    };
  }

  rounds({ upTo = MOST_ROUNDS, limit }: QuestionOf<'rounds'>): Answers['rounds'] {
    return newest(limit, (count) =>
      this.#records
        .rounds(this.#evening.tableId, upTo, count)
        .map(({ id, number, at, status, bets }) => ({
          id,
          number,
          at,
          status,
          guests: [...new Set(bets.map(({ guest }) => guest))].map(this.#nameOf),
        })),
    );
  }

  round(question: QuestionOf<'round'>): Answers['round'] {
    const round = this.#records.round(this.#evening.tableId, question.round);
    if (!round) throw new Refused('not-found', 'That round is not one of this evening’s.');
    const { id, number, at, status, bets } = round;
    return {
      id,
      number,
      at,
      status,
      boxes: bets.map(({ box, guest }) => ({ number: box, name: this.#nameOf(guest) })),
      steps: storySteps(round, this.#nameOf),
      notes: this.#records.notesOnRound(id).toReversed(),
    };
  }

  /** Worked back from today's balance, so that the newest lines need none of the older ones. */
  statement({ guest, limit }: QuestionOf<'statement'>): Answers['statement'] {
    let before = chipsOwned(this.#evening.guests.get(guest).balances);
    return newest(limit, (count) =>
      this.#records.postings(guest, count).map((posting): StatementLine => {
        const { at, round, change } = posting;
        const balance = before;
        before -= change;
        return { at, words: statementWords(posting), roundId: round?.id ?? null, change, balance };
      }),
    );
  }

  notes({ limit }: QuestionOf<'notes'>): Answers['notes'] {
    return newest(limit, (count) => this.#records.notes(this.#evening.id, count));
  }

  readonly #nameOf = (guestId: string): string => this.#evening.guests.get(guestId).name;
}
