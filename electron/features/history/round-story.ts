// A round retold, one card or decision at a time.
import { counted, figure, signed } from '../../contract/figures.ts';
import type { StoryStep } from '../../contract/history/views.ts';
import { sumOf } from '../../contract/lists.ts';
import { cardWords } from '../../contract/table/card-words.ts';
import type { StoredRound } from '../../core/history.ts';
import type { Box } from '../../games/blackjack/box.ts';
import type { Card } from '../../games/blackjack/card.ts';
import { missedBlackjack } from '../../games/blackjack/felt.ts';
import { isBlackjack, isTwoCard21, totalOf, type Hand } from '../../games/blackjack/hand.ts';
import { advance, openRound, type Input, type Round } from '../../games/blackjack/round.ts';
import type { Outcome, Result } from '../../games/blackjack/settlement.ts';
import { cardsView, type CrowdStake } from '../table/index.ts';

type Line = Pick<StoryStep, 'words' | 'box'>;
type NameOf = (guestId: string) => string;

function totalWords(cards: readonly Card[], mayBeBlackjack: boolean): string {
  if (cards.length < 2) return '';
  if (mayBeBlackjack && isTwoCard21(cards)) return ': blackjack';
  const { best, soft } = totalOf(cards);
  return `, making ${soft && best < 21 ? 'soft ' : ''}${best}${best > 21 ? ': bust' : ''}`;
}

export function dealersLine(
  { dealer, holeCardDown }: Pick<Round, 'dealer' | 'holeCardDown'>,
  input: Input,
): string {
  if (input.kind === 'peek')
    return `The dealer peeks, and has ${input.blackjack ? '' : 'no '}blackjack.`;
  if (input.kind !== 'card') return 'The dealer takes a card face down.';
  const verb = holeCardDown ? 'turns over' : dealer.length === 0 ? 'shows' : 'draws';
  return `The dealer ${verb} the ${cardWords(input.card)}${totalWords([...dealer, input.card], true)}.`;
}

function guestsMove(box: Box, hand: Hand, input: Input): string {
  const total = totalOf(hand.cards).best;
  switch (input.kind) {
    case 'card':
      return `is dealt the ${cardWords(input.card)}${totalWords([...hand.cards, input.card], !hand.fromSplit)}`;
    case 'hit':
      return `asks for a card on ${total}`;
    case 'double':
      return `doubles on ${total}, for ${figure(input.extra)} more`;
    case 'split':
      return `splits, for ${figure(box.openingBet)} more`;
    case 'surrender':
      return `surrenders on ${total}`;
    default:
      return `stands on ${total}`;
  }
}

const playerWords = (name: string, box: Box | undefined, place: number): string =>
  box && box.hands.length > 1 ? `${name}, on hand ${place + 1},` : name;

function lineFor(round: Round, input: Input, nameOf: NameOf): Line {
  if (input.kind === 'insurance') {
    const { box, answer } = input;
    const name = nameOf(round.boxes.find(({ number }) => number === box)?.guest ?? '');
    if (typeof answer === 'number') return { box, words: `${name} insures for ${figure(answer)}.` };
    return { box, words: `${name} takes ${answer === 'decline' ? 'no insurance' : 'even money'}.` };
  }
  if (!('hand' in round.awaits)) return { box: null, words: dealersLine(round, input) };
  const { box, hand } = round.awaits;
  const subject = playerWords(nameOf(box.guest), box, box.hands.indexOf(hand));
  const backers = 'following' in input ? hand.stakes.slice(1) : [];
  const along = backers.map(
    ({ guest }) =>
      ` ${nameOf(guest)} ${'following' in input && input.following?.includes(guest) ? 'follows' : 'cannot afford to follow'}.`,
  );
  return { box: box.number, words: `${subject} ${guestsMove(box, hand, input)}.${along.join('')}` };
}

function resultLine(round: Round, result: Result, nameOf: NameOf): Line {
  const { box, hand, guest, behind, staked, outcome, net } = result;
  const chips = figure(Math.abs(net));
  if (hand === null) {
    return { box, words: `${nameOf(guest)}’s insurance ${net > 0 ? 'wins' : 'loses'} ${chips}.` };
  }
  const fates: Record<Outcome, string> = {
    blackjack: `wins ${chips}: blackjack pays ${round.rules.blackjackPays.replace(':', ' to ')}`,
    'even-money': `wins ${chips} at even money`,
    win: `wins ${chips}`,
    push: `ties, and keeps the ${figure(staked)}`,
    lose: `loses ${chips}`,
    bust: `has bust, and loses ${chips}`,
    surrender: `gives up ${chips}`,
    'original-bet-lost': `loses only the opening bet of ${chips}`,
    returned: `has the ${figure(staked)} returned`,
  };
  const held = round.boxes.find(({ number }) => number === box);
  const name = behind ? `Behind, ${nameOf(guest)}` : nameOf(guest);
  return { box, words: `${playerWords(name, held, hand)} ${fates[outcome]}.` };
}

const crowdLines = (crowd: readonly CrowdStake[]): Line[] =>
  [...Map.groupBy(crowd, ({ box = 0 }) => box)]
    .sort(([a], [b]) => a - b)
    .map(([box, stakes]) => ({
      box,
      words: `Behind box ${box}, ${counted(stakes.length, 'phone')} staked ${figure(sumOf(stakes, ({ staked }) => staked))}: ${signed(sumOf(stakes, ({ net }) => net))}.`,
    }));

const toStep = (line: Line, { dealer, holeCardDown, boxes }: Round): StoryStep => ({
  ...line,
  dealer: { ...cardsView(dealer, isTwoCard21(dealer), false), holeCardDown },
  hands: boxes.map(({ hands }) =>
    hands.map((hand) => cardsView(hand.cards, isBlackjack(hand), false)),
  ),
});

export const ENDINGS = {
  missed: 'The peek had missed it, so the round is settled as if it had been seen.',
  void: 'The round was voided, and every stake returned.',
  'taken-back': 'The deal was undone, and its cards went back into the shoe.',
  'in-play': 'The round is still being played.',
};

export function storySteps(stored: StoredRound, nameOf: NameOf): StoryStep[] {
  const { rules, bets, inputs, results, status } = stored;
  let round = openRound(rules, bets);
  const steps = bets.flatMap(({ box, backers = [], ...own }) =>
    [own, ...backers].map(({ guest, amount }, place) => {
      const words = `${nameOf(guest)} bets ${figure(amount)} ${place > 0 ? 'behind' : 'at'} box ${box}.`;
      return toStep({ box, words }, round);
    }),
  );
  // The cards of a deal that was undone may be the next to come.
  for (const input of status === 'taken-back' ? [] : inputs) {
    const line = lineFor(round, input, nameOf);
    round = advance(round, input);
    steps.push(toStep(line, round));
  }
  // The results are the stored ones: what was paid, not what today's engine would pay.
  const missed: Line[] = missedBlackjack(round) ? [{ box: null, words: ENDINGS.missed }] : [];
  const ending: Line[] =
    status === 'settled'
      ? [
          ...missed,
          ...results.map((result) => resultLine(round, result, nameOf)),
          ...crowdLines(stored.crowd ?? []),
        ]
      : [{ box: null, words: ENDINGS[status] }];
  return [...steps, ...ending.map((line) => toStep(line, round))];
}
