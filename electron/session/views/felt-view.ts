import { isOver, type Round } from '../../blackjack/round.ts';
import { percentLeft } from '../../blackjack/shoe.ts';
import type { FeltView } from '../../contract/felt-view.ts';
import { rackOf } from '../chip-rack.ts';
import { replayed } from '../dealt-round.ts';
import type { Evening } from '../evening.ts';
import type { NameOf } from '../guest.ts';
import { shuffleIsDue } from '../presses/deal.ts';
import { beatsOf } from './beats.ts';
import { cardsOnTheFelt } from './box-view.ts';
import type { News } from './news.ts';

function phaseOf(round: Round | null): FeltView['phase'] {
  if (!round) return 'betting';
  if (isOver(round)) return 'results';
  return round.awaits.kind === 'insurance' ? 'insurance' : 'playing';
}

export function feltView(evening: Evening, news: News, nameOf: NameOf): FeltView {
  const { settings, table, shoe } = evening;
  const round = table.round && replayed(table.round);

  return {
    table: evening.tableId,
    title: settings.title,
    // Cards on the felt keep the rules that they were dealt under.
    rules: round?.rules ?? settings.rules,
    minBet: settings.minBet,
    maxBet: settings.maxBet,
    rack: rackOf(evening.show.chips, settings.minBet),
    phase: phaseOf(round),
    round: table.round?.number ?? table.roundsDealt + 1,
    ...cardsOnTheFelt(evening, round, nameOf),
    shoe: { percentLeft: percentLeft(shoe), shuffleNext: shuffleIsDue(evening) },
    events: news.events,
    beats: beatsOf(evening, news, nameOf),
    turn: evening.turn,
  };
}
