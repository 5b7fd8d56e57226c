// A round retold, one card or decision at a time.
import type { Drawn, StoryFact, StoryPlayer } from '../../contract/history/story-facts.ts';
import type { StoryStep } from '../../contract/history/views.ts';
import { sumOf } from '../../contract/lists.ts';
import type { StoredRound } from '../../core/history.ts';
import type { Box } from '../../games/blackjack/box.ts';
import type { Card } from '../../games/blackjack/card.ts';
import { missedBlackjack } from '../../games/blackjack/felt.ts';
import { isBlackjack, isTwoCard21, totalOf, type Hand } from '../../games/blackjack/hand.ts';
import { advance, openRound, type Input, type Round } from '../../games/blackjack/round.ts';
import type { Result } from '../../games/blackjack/settlement.ts';
import { cardsView, type CrowdStake } from '../table/index.ts';
import { told } from './story-words.ts';

type Line = Pick<StoryStep, 'facts' | 'words' | 'box'>;
type NameOf = (guestId: string) => string;

const lineAt = (box: number | null, ...facts: StoryFact[]): Line => ({ box, ...told(...facts) });

function drawn(before: readonly Card[], card: Card, mayBeBlackjack: boolean): Drawn {
  const cards = [...before, card];
  const { best: total, soft } = totalOf(cards);
  if (before.length === 0) return { card, total, makes: 'nothing' };
  if (mayBeBlackjack && isTwoCard21(cards)) return { card, total, makes: 'blackjack' };
  return { card, total, makes: total > 21 ? 'bust' : soft && total < 21 ? 'soft' : 'hard' };
}

export function dealersFact(
  { dealer, holeCardDown }: Pick<Round, 'dealer' | 'holeCardDown'>,
  input: Input,
): StoryFact {
  if (input.kind === 'peek')
    return { kind: 'event', event: input.blackjack ? 'peek-blackjack' : 'peek-nothing' };
  if (input.kind !== 'card') return { kind: 'event', event: 'hole-card' };
  const kind = holeCardDown
    ? 'dealer-turns'
    : dealer.length === 0
      ? 'dealer-shows'
      : 'dealer-draws';
  return { kind, ...drawn(dealer, input.card, true) };
}

function guestsFact(player: StoryPlayer, box: Box, hand: Hand, input: Input): StoryFact {
  const moves = { kind: 'moves', player, total: totalOf(hand.cards).best, amount: 0 } as const;
  switch (input.kind) {
    case 'card':
      return { kind: 'dealt', player, ...drawn(hand.cards, input.card, !hand.fromSplit) };
    case 'double':
      return { ...moves, move: 'double', amount: input.extra };
    case 'split':
      return { ...moves, move: 'split', amount: box.openingBet };
    case 'hit':
    case 'surrender':
      return { ...moves, move: input.kind };
    default:
      return { ...moves, move: 'stand' };
  }
}

const playerOf = (
  name: string,
  box: Box | undefined,
  place: number,
  isBehind = false,
): StoryPlayer => ({ name, hand: box && box.hands.length > 1 ? place + 1 : null, isBehind });

function lineFor(round: Round, input: Input, nameOf: NameOf): Line {
  if (input.kind === 'insurance') {
    const { box, answer } = input;
    const name = nameOf(round.boxes.find(({ number }) => number === box)?.guest ?? '');
    if (typeof answer === 'number') return lineAt(box, { kind: 'insures', name, amount: answer });
    return lineAt(box, {
      kind: 'answers',
      name,
      answer: answer === 'decline' ? 'no-insurance' : 'even-money',
    });
  }
  if (!('hand' in round.awaits)) return lineAt(null, dealersFact(round, input));
  const { box, hand } = round.awaits;
  const player = playerOf(nameOf(box.guest), box, box.hands.indexOf(hand));
  const backers = 'following' in input ? hand.stakes.slice(1) : [];
  const along = backers.map(({ guest }): StoryFact => ({
    kind: 'answers',
    name: nameOf(guest),
    answer: 'following' in input && input.following?.includes(guest) ? 'follows' : 'cannot-follow',
  }));
  return lineAt(box.number, guestsFact(player, box, hand, input), ...along);
}

function resultLine(round: Round, result: Result, nameOf: NameOf): Line {
  const { box, hand, guest, behind, staked, outcome, net } = result;
  const [name, amount] = [nameOf(guest), Math.abs(net)];
  if (hand === null) return lineAt(box, { kind: 'insurance-paid', name, hasWon: net > 0, amount });
  const held = round.boxes.find(({ number }) => number === box);
  const player = playerOf(name, held, hand, behind);
  const { blackjackPays } = round.rules;
  return lineAt(box, { kind: 'paid', player, outcome, staked, amount, blackjackPays });
}

const crowdLines = (crowd: readonly CrowdStake[]): Line[] =>
  [...Map.groupBy(crowd, ({ box = 0 }) => box)]
    .sort(([a], [b]) => a - b)
    .map(([box, stakes]) =>
      lineAt(box, {
        kind: 'phones-paid',
        box,
        count: stakes.length,
        staked: sumOf(stakes, ({ staked }) => staked),
        net: sumOf(stakes, ({ net }) => net),
      }),
    );

const toStep = (line: Line, { dealer, holeCardDown, boxes }: Round): StoryStep => ({
  ...line,
  dealer: { ...cardsView(dealer, isTwoCard21(dealer), false), holeCardDown },
  hands: boxes.map(({ hands }) =>
    hands.map((hand) => cardsView(hand.cards, isBlackjack(hand), false)),
  ),
});

export function storySteps(stored: StoredRound, nameOf: NameOf): StoryStep[] {
  const { rules, bets, inputs, results, status } = stored;
  let round = openRound(rules, bets);
  const steps = bets.flatMap(({ box, backers = [], ...own }) =>
    [own, ...backers].map(({ guest, amount }, place) => {
      const name = nameOf(guest);
      return toStep(lineAt(box, { kind: 'bets', name, amount, box, isBehind: place > 0 }), round);
    }),
  );
  // The cards of a deal that was undone may be the next to come.
  for (const input of status === 'taken-back' ? [] : inputs) {
    const line = lineFor(round, input, nameOf);
    round = advance(round, input);
    steps.push(toStep(line, round));
  }
  // The results are the stored ones: what was paid, not what today's engine would pay.
  const missed: Line[] = missedBlackjack(round)
    ? [lineAt(null, { kind: 'event', event: 'missed' })]
    : [];
  const ending: Line[] =
    status === 'settled'
      ? [
          ...missed,
          ...results.map((result) => resultLine(round, result, nameOf)),
          ...crowdLines(stored.crowd ?? []),
        ]
      : [lineAt(null, { kind: 'event', event: status })];
  return [...steps, ...ending.map((line) => toStep(line, round))];
}
