// A room round written out as one line of JSON, for `cli replay`.
import { z } from 'zod';
import { counted } from '../contract/figures.ts';
import type { Card } from '../contract/table/felt-view.ts';
import { foulObjection } from '../features/table/fouls.ts';
import { nextFromShoe } from '../games/blackjack/croupier.ts';
import { roomHands } from '../games/blackjack/crowd.ts';
import {
  answersPlayed,
  isAsked,
  playRoom,
  type RoomMove,
  type RoomRound,
} from '../games/blackjack/room.ts';
import type { Input, InsuranceAnswer } from '../games/blackjack/round.ts';
import { malformedLine, RULE_FIELDS, rulesIn } from './json-line.ts';
import {
  betField,
  cardsField,
  cardsIn,
  insuranceField,
  movesField,
  parseMove,
  refusingFouls,
  type ReplayAnswer,
} from './script-fields.ts';

const playerSchema = z.object(
  { bet: betField, insurance: insuranceField.optional(), moves: movesField },
  { error: 'Each player must be an object, such as {"bet": 10}.' },
);

export const roomScriptSchema = z.object({
  ...RULE_FIELDS,
  cards: cardsField,
  bets: z.undefined({ error: 'A round has "bets" or "players", not both.' }).optional(),
  players: z
    .custom<object>((raw) => typeof raw === 'object' && raw !== null && !Array.isArray(raw), {
      error: '"players" must map names to bets, such as {"a": {"bet": 10}}.',
    })
    .transform((players) => Object.entries(players) as unknown)
    .pipe(
      z
        .array(z.tuple([z.string(), playerSchema]))
        .min(1, { error: 'At least one player needs a bet.' }),
    ),
});

function roomMoveFrom(words: string, bet: number): RoomMove {
  if (words === 'silent') return words;
  const input = parseMove(words, bet);
  return input.kind === 'double' ? { double: input.extra } : input.kind;
}

export function playRoomScript(script: z.output<typeof roomScriptSchema>): ReplayAnswer {
  const [rules, cards] = [rulesIn(script), cardsIn(script.cards)];
  let players = script.players.map(([name, { bet, insurance, moves }]) => ({
    name,
    bet,
    insurance: insurance as InsuranceAnswer | undefined,
    moves: moves.map((words) => roomMoveFrom(words, bet)),
  }));
  const inputs: Input[] = [];
  let holeCard: Card | null = null;
  let cardsUsed = 0;
  const playSoFar = (): RoomRound =>
    refusingFouls('A player’s answer', () => playRoom(rules, players, inputs));

  let room = playSoFar();
  for (; room.awaits !== 'nothing'; room = playSoFar()) {
    if (room.awaits === 'insurance' || room.awaits === 'move') {
      // Whoever is still being asked has no answer left in the line, and so is silent.
      players = players.map((player) => {
        if (!isAsked(room, room.wayOf(player))) return player;
        return room.awaits === 'insurance'
          ? { ...player, insurance: 'decline' }
          : { ...player, moves: [...player.moves, 'silent'] };
      });
      continue;
    }
    const next = nextFromShoe(room.awaits, room.dealer, holeCard, () => cards[cardsUsed++]);
    if (!next) throw malformedLine('The round needs more cards.');
    inputs.push(next.input);
    ({ holeCard } = next);
  }

  for (const player of players) {
    const { insurance, moves = [] } = answersPlayed(room.wayOf(player));
    if (insurance !== player.insurance)
      throw malformedLine(`${player.name}: ${foulObjection('insurance-closed').message}`);
    if (moves.length < player.moves.length)
      throw malformedLine(
        `${player.name}: the round ended with ${counted(player.moves.length - moves.length, 'move')} left over.`,
      );
  }
  const handsOf = roomHands(room);
  return {
    net: Object.fromEntries(players.map((player) => [player.name, handsOf(player).net])),
    cardsUsed,
  };
}
