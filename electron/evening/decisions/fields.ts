// Fields that touch chips, money or a prize, and that two laptops have set differently.
import { counted, figure, sentenceCase } from '../../contract/figures.ts';
import { teamWords } from '../../contract/guests/team-words.ts';
import { money } from '../../contract/money.ts';
import { AWARD_NAMES } from '../../contract/prizes/views.ts';
import type { Change } from '../change.ts';
import { inMinorUnits } from '../donations/cause-fields.ts';
import type { Edit } from '../edits/edits.ts';
import { CAUSE_FIELDS, HUB_FIELDS, type Field, type ValueOf } from '../edits/field-schemas.ts';
import type { Evening } from '../evening.ts';
import { ownName } from '../guests/guest.ts';
import { requireMain } from '../objections.ts';
import { namesAwarded } from '../prizes/honours.ts';
import {
  keyOf,
  repeated,
  rivalChoices,
  type DecisionFinder,
  type OpenDecision,
} from './decision.ts';

interface Wording<Of extends Field> {
  readonly title: string;
  readonly words: (value: NonNullable<ValueOf<Of>>, evening: Evening) => string;
}

const yesOrNo = (title: string): { title: string; words: (value: boolean) => string } => ({
  title,
  words: (value) => (value ? 'Yes' : 'No'),
});

const names = (ids: readonly string[], { guests }: Evening): string =>
  ids.map((id) => guests.get(id).name).join(', ');

function amountWords(whole: number, { donations: { cause } }: Evening): string {
  return cause ? money(inMinorUnits(whole, cause.currency), cause.currency) : figure(whole);
}

const WORDINGS: { readonly [Of in Field]?: Wording<Of> } = {
  startingChips: { title: 'The starting chips', words: figure },
  currency: { title: 'The currency', words: ({ code }) => code },
  goal: { title: 'The goal', words: amountWords },
  opening: { title: 'The opening amount', words: amountWords },
  countsPledges: yesOrNo('Whether pledges count in the total'),
  rankBy: {
    title: 'What guests are ranked by',
    words: (by) => (by === 'gain' ? 'Net gain' : 'Final chips'),
  },
  teamsBy: { title: 'What teams are ranked by', words: sentenceCase },
  plannedPrizes: { title: 'A prize in the plan', words: ({ prize }) => prize },
  hasRaffle: yesOrNo('Whether there is a raffle'),
  chipsPerTicket: { title: 'The chips for a raffle ticket', words: figure },
  rounding: { title: 'How raffle tickets are rounded', words: sentenceCase },
  freeTickets: { title: 'The free raffle tickets', words: figure },
  ticketCap: { title: 'The most raffle tickets each', words: figure },
  oneEach: yesOrNo('One raffle prize each'),
  rafflePrizes: {
    title: 'A raffle prize',
    words: ({ name, quantity = 1 }) => (quantity > 1 ? `${quantity} × ${name}` : name),
  },
  prizeDonors: { title: 'Who gave a prize', words: ({ donor }) => donor },
  draws: {
    title: 'A raffle draw',
    words: ({ guest, absent }, evening) =>
      `${names([guest], evening)} ${absent ? 'was not here' : 'wins'}`,
  },
  givenAwards: {
    title: 'An award',
    words: (award, evening) =>
      `${AWARD_NAMES[award.kind]}: ${namesAwarded(evening, award, ownName).join(', ')}`,
  },
  guestPodium: {
    title: 'The podium',
    words: ({ places }, evening) =>
      names(
        places.flatMap(({ winners }) => winners),
        evening,
      ),
  },
  teamPodium: {
    title: 'The team podium',
    words: ({ places }) => places.flatMap(({ winners }) => winners.map(teamWords)).join(', '),
  },
  finalResult: {
    title: 'The final’s result',
    words: ({ places }, evening) =>
      places.map(({ guest, chips }) => `${names([guest], evening)} ${figure(chips)}`).join(', '),
  },
  finalTable: {
    title: 'The final was played at two laptops',
    words: ({ stacks }) =>
      `After ${counted(stacks.length - 1, 'hand')}: ${stacks
        .at(-1)
        ?.map((chips) => figure(chips))
        .join(', ')}`,
  },
};

function decisionOn(evening: Evening, field: Field, all: readonly Edit[]): OpenDecision[] {
  const { title, words } = WORDINGS[field] as unknown as {
    title: string;
    words: (value: unknown, of: Evening) => string;
  };
  const wordsFor = ({ value }: Edit): string =>
    value !== null ? words(value, evening) : field === 'finalTable' ? 'It is over' : 'None';
  const rivals = all.filter((each, at) => at === 0 || !each.implied);
  if (new Set(rivals.map(wordsFor)).size < 2) return [];
  const isPrize = HUB_FIELDS.includes(field);
  function repeat(rival: Edit): Change {
    if (isPrize) requireMain(evening, 'That is decided');
    const about = isPrize ? 'prize' : CAUSE_FIELDS.includes(field) ? 'money' : 'set-up';
    return {
      note: { kind: 'decision', about },
      facts: [
        repeated(
          rival,
          all.map(({ id }) => id),
        ),
      ],
    };
  }
  return [
    {
      key: keyOf(rivals),
      title,
      detail: 'Two laptops differ.',
      choices: rivalChoices(evening, rivals, wordsFor, repeat),
    },
  ];
}

export const fieldDecisions: DecisionFinder = (evening) =>
  (Object.keys(WORDINGS) as Field[]).flatMap((field) =>
    [...(evening.edits.get(field)?.values() ?? [])].flatMap(({ rivals }) =>
      decisionOn(evening, field, rivals),
    ),
  );
