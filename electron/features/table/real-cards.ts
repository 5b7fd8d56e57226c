// Real cards: the dealer tells the round what the shoe on the table has dealt.
import type { CommandOf } from '../../contract/requests.ts';
import type { Input, Round } from '../../games/blackjack/round.ts';
import { playDecision } from './moves.ts';
import type { TableDecider } from './play.ts';
import type { TableAction } from './summaries.ts';

const summaryOf = ({ awaits }: Round, command: CommandOf<'card' | 'peek'>): TableAction =>
  command.type === 'peek'
    ? { kind: 'peek', blackjack: command.blackjack }
    : { kind: 'card', box: 'box' in awaits ? awaits.box.number : null, card: command.card };

/** A round from the app's own shoe is never left waiting for either of these, so refuses them. */
export const keyIn: TableDecider<'card' | 'peek'> = (play, command, world) => {
  const input: Input =
    command.type === 'card'
      ? { kind: 'card', card: command.card }
      : { kind: 'peek', blackjack: command.blackjack };
  return playDecision(play, world, (round) => ({
    summary: summaryOf(round, command),
    inputs: [input],
  }));
};
