import { laptopName } from '../contract/laptops/views.ts';
import type { Question, QuestionOf } from '../contract/requests.ts';
import type { Answerer, Handler } from './change.ts';
import { chipsAway } from './chips/away.ts';
import { countReplacedBy, tallyOf } from './chips/tally.ts';
import { listDecisions } from './decisions/decisions.ts';
import { cashBoxes } from './donations/cash-boxes.ts';
import { reversalDoubts } from './donations/corrections.ts';
import { donationRows, fundraisingView } from './donations/views.ts';
import { arrivals, partyOf } from './guests/door.ts';
import { pastImports } from './guests/past-imports.ts';
import { findGuests } from './guests/questions.ts';
import { removable } from './guests/removal.ts';
import { revisionOf } from './guests/revision.ts';
import { everyTeam } from './guests/teams.ts';
import { notes, roundLines, roundStory, statement } from './history/questions.ts';
import { missingLaptops } from './live/signing-off.ts';
import { hasBeenPlayed } from './live/trial.ts';
import { ticketObjection } from './prizes/raffle.ts';
import { prizeGiving } from './prizes/views.ts';
import { checklist, warnings } from './running-order/checks.ts';
import { finalLineUp } from './table/final/line-up.ts';
import { recordsOfGuest } from './transfer/records/details.ts';

/** Those that the open evening answers at once. */
const EVENING_QUESTIONS = {
  guests: findGuests,
  removable,
  arrivals,
  party: partyOf,
  revision: revisionOf,
  imports: pastImports,
  teams: everyTeam,
  'chips-away': ({ guests }) => chipsAway(guests),
  'replaced-count': (evening, { guest, entry, amount }, { records }) =>
    countReplacedBy(
      { type: entry, guest, amount },
      tallyOf(recordsOfGuest(evening, guest, records)),
    ),
  decisions: listDecisions,
  'has-been-played': hasBeenPlayed,
  tables: ({ id }, _, { history }) => history.tables(id),
  donations: donationRows,
  fundraising: (evening) => fundraisingView(evening),
  'ticket-objection': (evening, { guest }) =>
    ticketObjection(evening, guest ? evening.guests.get(guest) : null),
  'reversal-doubts': reversalDoubts,
  'cashing-up': (evening) => cashBoxes(evening, evening.ownLaptop.number),
  'missing-laptops': (evening) =>
    (evening.main ? missingLaptops(evening) : []).map((each) => ({
      id: each.id,
      name: laptopName(each),
    })),
  checklist,
  warnings,
  rounds: roundLines,
  round: roundStory,
  statement,
  notes,
  prizes: prizeGiving,
  'final-line-up': finalLineUp,
} satisfies { [Type in Question['type']]?: Answerer<Type> };

export type EveningQuestion = QuestionOf<keyof typeof EVENING_QUESTIONS>;

export const isEveningQuestion = (question: Question): question is EveningQuestion =>
  question.type in EVENING_QUESTIONS;

export const answerFrom: Handler<EveningQuestion, unknown> = (evening, question, context) =>
  (EVENING_QUESTIONS[question.type] as typeof answerFrom)(evening, question, context);
