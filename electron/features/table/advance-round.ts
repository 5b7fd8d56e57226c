import type { TableEvent } from '../../contract/table/felt-view.ts';
import { refuseIf } from '../../core/objection.ts';
import type { World } from '../../core/world.ts';
import type { Card } from '../../games/blackjack/card.ts';
import { Croupier } from '../../games/blackjack/croupier.ts';
import { dealerBlackjack, missedBlackjack } from '../../games/blackjack/felt.ts';
import { IllegalPlay, isOver, type Input, type Round } from '../../games/blackjack/round.ts';
import { settle } from '../../games/blackjack/settlement.ts';
import { refillShoe, withoutNextCard } from '../../games/blackjack/shoe.ts';
import { payments, refunds, replayRound, withStatus, type DealtRound } from './dealt-round.ts';
import { foulObjection } from './fouls.ts';
import type { TableChange } from './play.ts';
import { withRoundVoided, type Table } from './table.ts';

type PlayedOn = TableChange & Required<Pick<TableChange, 'round' | 'movements' | 'events'>>;

/** What the hole card, if it is the last to have been turned up, shows the dealer to have got wrong. */
function peekErrors(round: Round): TableEvent[] {
  if (missedBlackjack(round)) return ['missed-blackjack'];
  const untouched = round.boxes.every(
    ({ hands }) => hands.length === 1 && hands[0]?.cards.length === 2,
  );
  const resumed = round.peeked === 'blackjack' && dealerBlackjack(round) === 'no';
  return resumed && untouched && round.dealer.length === 2 ? ['false-alarm'] : [];
}

/** Feeds a round the dealer's command, deals until a guest must speak, and pays if it is over. */
export function advanceRound(
  table: Table,
  before: DealtRound,
  inputs: readonly Input[],
  world: World,
): PlayedOn {
  let { shoe } = table;
  const drawn: Card[] = [];
  const events: TableEvent[] = [];
  const croupier = new Croupier(replayRound(before), before.holeCard, (onTable) => {
    if (shoe.stock.length === 0) {
      shoe = refillShoe(shoe, onTable(), world.randomBelow);
      events.push('ran-out');
    }
    const [card] = shoe.stock;
    if (card) drawn.push(card);
    shoe = withoutNextCard(shoe);
    return card;
  });

  try {
    for (const input of inputs) croupier.feed(input);
  } catch (error) {
    if (error instanceof IllegalPlay) refuseIf(foulObjection(error.foul));
    throw error;
  }
  // A real hole card goes down unseen, so there is nothing to key in for it.
  if (before.real && croupier.round.awaits.kind === 'hole-card')
    croupier.feed({ kind: 'hole-card' });
  const outOfCards = !before.real && croupier.dealOn() === 'out-of-cards';
  if (outOfCards) events.push('voided');
  if (inputs[0]?.kind === 'card') events.push(...peekErrors(croupier.round));

  const dealt = {
    ...before,
    inputs: [...before.inputs, ...croupier.inputs],
    holeCard: croupier.holeCard,
  };
  if (outOfCards) {
    return {
      table: { ...withRoundVoided(table), shoe },
      round: { ...dealt, status: 'void' },
      movements: refunds(croupier.round),
      summary: { kind: 'ran-out', round: dealt.number },
      drawn,
      events,
    };
  }
  const round = { ...dealt, results: isOver(croupier.round) ? settle(croupier.round) : null };
  const movements = payments(round.results ?? []);
  return { table: { ...table, round, shoe }, round: withStatus(round), movements, drawn, events };
}
