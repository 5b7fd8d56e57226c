// The careless dealer, on an evening that has roulette.

/** Bets of every kind, crowded at the top of the layout, with some that only one wheel has. */
const SOME_PLACES = [
  ...'red black odd even low high red black dozen-1 dozen-3 column-1 column-2 column-3'.split(' '),
  ...'0 00 1 2 17 0-1 0-00 1-2 2-5 1-2-3 0-2-3 1-2-4-5 0-1-2-3 0-00-1-2-3 1-2-3-4-5-6'.split(' '),
];

/** Gives [type, fields], or `null` to leave the next command to the rest of the dealer's habits. */
export function nextRouletteCommand({ roulette, settings, felt }, guestIds, dice) {
  const pick = (...choices) => choices[dice(choices.length)];
  const box = 1 + dice(4);
  const chip = [
    'place-chip',
    { box, on: pick(...SOME_PLACES), value: pick(1, 7, 25, 25, 51, 500) },
  ];
  const pocket = ['pocket', { pocket: pick('0', '0', '00', '1', '2', '5', '17', '36') }];
  const change = pick(
    { roulette: dice(2) === 0 },
    { wheel: pick('single-zero', 'double-zero') },
    { halfBack: dice(3) > 0, realWheel: dice(2) === 0 },
    { halfBack: dice(3) > 0, realWheel: dice(2) === 0 },
    { limitsEachBet: dice(2) === 0, maxBet: pick(100, 500) },
  );
  if (!felt || dice(3) === 0) return null;
  if (dice(14) === 0) return ['change-settings', { settings: change }];
  if (!roulette) {
    if (dice(3) > 0) return null;
    if (!settings.roulette) return ['change-settings', { settings: { roulette: true } }];
    return dice(8) > 0 ? ['change-game', { game: 'roulette' }] : pick(chip, pocket);
  }
  if (dice(6) === 0)
    return pick(
      chip,
      pocket,
      ['set-bet', { box, amount: 0 }],
      ['change-game', { game: pick('boxes', 'roulette', 'room-round') }],
      [pick('hold', 'deal-itself'), { on: dice(2) === 0 }],
      [pick('hurry', 'deal', 'clear-bets', 'clear-cards')],
      [pick('undo', 'void-round')],
      ['undo'],
    );
  const { phase, isRealWheel, next } = roulette.spin;
  if (phase === 'spinning') return isRealWheel ? pocket : ['hurry'];
  if (next.players > 0 && dice(2) === 0) return ['deal'];
  if (!roulette.boxes[box - 1]) return ['seat', { box, guest: pick(...guestIds) }];
  if (roulette.boxes[box - 1].owned <= 0)
    return ['top-up', { guest: felt.boxes[box - 1].guest.id, amount: 300 }];
  return pick(chip, chip, chip, ['same-bets']);
}

/** What a guest with `all` chips might put on a phone's layout, within the limits or not. */
export function someLayout(dice, all) {
  const pick = (choices) => choices[dice(choices.length)];
  const amounts = [25, 25, 25, 25, 27, 28, 33, 7, 125, Math.max(1, all)];
  return Object.fromEntries(
    Array.from({ length: pick([0, 1, 1, 1, 2, 4]) }, () => [pick(SOME_PLACES), pick(amounts)]),
  );
}
