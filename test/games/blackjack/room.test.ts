import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replayLine } from '../../../electron/cli/replay.ts';
import { nextFromShoe } from '../../../electron/games/blackjack/croupier.ts';
import { roomHands } from '../../../electron/games/blackjack/crowd.ts';
import { moveFoul, MOVES } from '../../../electron/games/blackjack/moves.ts';
import { isAsked, playRoom } from '../../../electron/games/blackjack/room.ts';
import { PRESETS } from '../../../electron/games/blackjack/rules.ts';
import { seededDice } from '../../support/dice.ts';

/** Plays a room whose guests each choose by dice of their own, and gives each guest's net and hands. */
function played(rules, cards, seeds) {
  const dice = seeds.map(seededDice);
  let players = seeds.map((seed) => ({ bet: 2 + (seed % 99), moves: [] }));
  const [inputs, shoe] = [[], [...cards]];
  let holeCard = null;
  for (;;) {
    const room = playRoom(rules, players, inputs);
    if (room.awaits === 'nothing') return { room, players, inputs };
    if (room.awaits === 'insurance' || room.awaits === 'move') {
      players = players.map((player, at) => {
        const way = room.wayOf(player);
        if (!isAsked(room, way)) return player;
        if (room.awaits === 'insurance')
          return { ...player, insurance: ['decline', 1][dice[at](2)] };
        const { hand, box } = way.round.awaits;
        const legal = [
          'silent',
          ...MOVES.filter((move) => !moveFoul(move, hand, box, way.round.rules)),
        ];
        const move = legal[dice[at](legal.length)];
        return {
          ...player,
          moves: [...player.moves, move === 'double' ? { double: player.bet } : move],
        };
      });
    } else {
      const next = nextFromShoe(room.awaits, room.dealer, holeCard, () => shoe.shift());
      inputs.push(next.input);
      ({ holeCard } = next);
    }
  }
}

/** Few ranks make for many pairs and aces. */
const cards = fc.array(fc.constantFrom('AS', '2S', '3D', '5H', '8C', '8D', 'TS', 'KH'), {
  minLength: 70,
  maxLength: 70,
});
const rules = fc
  .record({ preset: fc.constantFrom('fun-casino', 'classic'), dealerHitsSoft17: fc.boolean() })
  .map(({ preset, ...rest }) => ({ ...PRESETS[preset], ...rest }));
const rooms = [rules, cards, fc.array(fc.nat(), { minLength: 1, maxLength: 8 })];

test('each guest is paid as a box of their own would be, on the start of the run and the dealer’s cards', () => {
  const seen = new Set();
  fc.assert(
    fc.property(...rooms, (rules, shoe, seeds) => {
      const { room, players } = played(rules, shoe, seeds);
      for (const player of players) {
        const { made, round } = room.wayOf(player);
        const run = room.cards.slice(2, round.boxes[0].hands.flatMap((hand) => hand.cards).length);
        const [up, ...drawn] = room.dealer;
        const hole = rules.holeCard === 'peek' ? drawn.splice(0, 1) : [];
        const line = {
          preset: rules.holeCard === 'peek' ? 'classic' : 'fun-casino',
          rules: { dealerHitsSoft17: rules.dealerHitsSoft17, maxHands: 2 },
          bets: { 1: player.bet },
          cards: [room.cards[0], up, room.cards[1], ...hole, ...run, ...drawn].join(' '),
          insurance: player.insurance === 1 ? { 1: 1 } : {},
          moves: made.map(({ move }) => move),
        };
        expect(replayLine(JSON.stringify(line)).net).toEqual({ 1: roomHands(room)(player).net });
        for (const { move } of made) seen.add(move);
      }
    }),
    { seed: 1, numRuns: 400 },
  );
  expect([...seen].sort()).toEqual(['double', 'hit', 'split', 'stand']);
});

test('nobody’s decision comes after a card that they did not take', () => {
  fc.assert(
    fc.property(...rooms, (rules, shoe, seeds) => {
      const { room, players, inputs } = played(rules, shoe, seeds);
      for (const { turn, at } of players.flatMap((player) => room.wayOf(player).made))
        expect(turn.box.hands.flatMap((hand) => hand.cards)).toHaveLength(
          playRoom(rules, players, inputs.slice(0, at)).cards.length,
        );
    }),
    { seed: 2, numRuns: 200 },
  );
});
