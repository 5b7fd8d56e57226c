import type { FeltView, FinalView, Wanted } from '../../../contract/table/felt-view.ts';
import type { NameOf } from '../../../core/guests/guest.ts';
import { isOver, type Round } from '../../../games/blackjack/round.ts';
import { percentLeft } from '../../../games/blackjack/shoe.ts';
import { waitingInOrder } from '../change-over.ts';
import { rackOf } from '../chip-rack.ts';
import { shuffleIsDue } from '../deal.ts';
import { replayRound } from '../dealt-round.ts';
import { finalStanding } from '../final-hands.ts';
import type { Play } from '../play.ts';
import { beatsOf, type TableNews } from './beats.ts';
import { cardsOnTheFelt, placeOf } from './box-view.ts';

function phaseOf(round: Round | null): FeltView['phase'] {
  if (!round) return 'betting';
  if (isOver(round)) return 'results';
  return round.awaits.kind === 'insurance' ? 'insurance' : 'playing';
}

const UP_NEXT = 3;

function wantedBy({ awaits, dealer, holeCardDown }: Round): Wanted | null {
  if (awaits.kind === 'guest-card') return { kind: awaits.kind, ...placeOf(awaits) };
  if (awaits.kind !== 'dealer-card') return awaits.kind === 'peek' ? { kind: 'peek' } : null;
  return { kind: holeCardDown ? 'hole-card' : dealer.length === 0 ? 'up-card' : 'dealer-card' };
}

function finalView({ table, guests }: Play, nameOf: NameOf): FinalView | null {
  const { final, round, seats } = table;
  const standing = finalStanding(table);
  if (!final || !standing) return null;
  const winners = seats
    .filter((_, seat) => standing.places[seat] === 1)
    .map(({ guest }) => nameOf(guests.get(guest)));
  return {
    hand: final.stacks.length + Number(!round && !standing.over),
    hands: final.hands,
    winners: standing.over ? winners : null,
  };
}

function justSeated({ table, guests }: Play, nameOf: NameOf): FeltView['called'] {
  const { summary } = table.undoSteps.at(-1) ?? {};
  const seats = typeof summary === 'object' && summary.kind === 'seat' ? summary.seats : [];
  return seats
    .map(({ box, guest }) => ({ box, name: nameOf(guests.get(guest)) }))
    .sort((a, b) => a.box - b.box);
}

export function feltView(play: Play, news: TableNews, nameOf: NameOf): FeltView {
  const { settings, table } = play;
  const real = table.round?.real ?? settings.realCards;
  const round = table.round && replayRound(table.round);

  return {
    table: play.ownLaptop.id,
    title: settings.title,
    // Cards on the felt keep the rules that they were dealt under.
    rules: round?.rules ?? settings.rules,
    minBet: settings.minBet,
    maxBet: settings.maxBet,
    rack: rackOf(play.chips, settings.minBet),
    phase: phaseOf(round),
    round: table.round?.number ?? table.roundsDealt + 1,
    ...cardsOnTheFelt(play, round, nameOf),
    shoe: real ? null : { percentLeft: percentLeft(table.shoe), shuffleNext: shuffleIsDue(play) },
    wanted: round && wantedBy(round),
    final: finalView(play, nameOf),
    upNext: waitingInOrder(play)
      .slice(0, UP_NEXT)
      .map(({ guest }) => nameOf(guest)),
    called: news.events.includes('changed-over') ? justSeated(play, nameOf) : [],
    events: news.events,
    beats: beatsOf(play, news, nameOf),
    turn: table.turn,
  };
}
