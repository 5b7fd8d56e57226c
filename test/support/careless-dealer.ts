import { PAID_BY } from '../../electron/contract/donations/views.ts';
import { EXTRA_STAGES, STAGES } from '../../electron/contract/running-order/stages.ts';
import { blackPng } from './pictures.ts';

const anId = (dice) => `00000000-0000-4000-8000-${String(dice(1e9)).padStart(12, '0')}`;

/** `donations` are the ids of those that there are, and `payments` the commands that paid them. Gives [type, fields]. */
export function nextMoneyCommand(
  { id, fundraising, hasCause },
  guestIds,
  dice,
  donations,
  payments = [],
) {
  const pick = (...choices) => choices[dice(choices.length)];
  const currency = pick('GBP', 'GBP', 'GBP', 'GBP', 'JPY', 'KWD');
  if (!hasCause)
    return ['raise-money', { title: 'The Hospice', currency, rankBy: pick('chips', 'gain') }];
  if (!fundraising) return ['change-cause', { cause: { on: true } }];
  const donation = pick(...donations.slice(-4)) ?? id;
  const guest = pick(null, ...guestIds);
  const given = {
    guest,
    amount: pick(1, 1000, 2050, 99_999),
    chips: guest ? pick(0, 40, 600) : 0,
    tickets: guest ? pick(0, 2) : 0,
    currency: fundraising.currency.code,
    sponsor: guest ? undefined : pick('Harrow', undefined),
    named: dice(2) === 0,
    note: pick('', 'Gift Aid: Ada, 4 Mill Lane'),
  };
  const cause = pick(
    { on: false },
    { currency },
    { opening: 12_345 },
    { sponsor: { name: 'Larch', thanked: dice(3) > 0 } },
    { countsPledges: dice(2) === 0 },
    { package: { place: dice(4), changes: pick({ chips: 7 }, null) } },
  );
  const choices = {
    chips: pick('take-the-rest', 'take-the-rest', 'keep', undefined),
    prizes: pick('draw-again', 'keep'),
  };
  const paid = pick(...payments.slice(-3)) ?? { id, donation };
  return pick(
    ['donate', { ...given, way: pick(...PAID_BY) }],
    ['donate', { ...given, way: pick('cash', 'pledge') }],
    ['donate', { ...given, way: 'pledge' }],
    ['pay-pledge', { donation, way: pick('cash', 'card') }],
    ['pay-pledge', { donation, way: pick(...PAID_BY), amount: pick(1, 400) }],
    pick(
      ['take-back-payment', { donation: paid.donation, payment: paid.id }],
      ['correct-way', { donation, way: pick('pledge', ...PAID_BY) }],
    ),
    ['correct-donor', { donation, guest, sponsor: given.sponsor, ...choices }],
    ['reverse-donation', { donation, ...choices }],
    pick(
      [
        'describe-donation',
        { donation, details: pick({ named: false }, { named: true }, { note: 'For Ben' }) },
      ],
      ['count-cash', { laptop: 1 + dice(3), amount: dice(5000) }],
    ),
    ['change-cause', { cause }],
  );
}

/** In a room round the dealer mostly leaves things to the clock, or answers for a box. */
function nextInRoomRound({ controls }, dice) {
  const pick = (...choices) => choices[dice(choices.length)];
  const asked = controls.boxes.flatMap(({ moves, insurance }, at) =>
    moves || insurance ? at + 1 : [],
  );
  if (asked.length === 0 || dice(3) === 0) return ['hurry'];
  const box = pick(...asked);
  const { moves } = controls.boxes[box - 1];
  if (!moves)
    return pick(
      ['insure', { box, amount: pick(1, 12) }],
      ['even-money', { box }],
      ['decline-insurance', { box }],
      ['close-insurance'],
    );
  const move = pick(...Object.keys(moves.barred).filter((each) => !moves.barred[each]));
  return [move, { box, ...(move === 'double' && { amount: pick(undefined, 7) }) }];
}

/**
 * The next command of a dealer who mostly plays the game, but now and then presses anything at all.
 * Gives [type, fields].
 */
export function nextCommand(evening, guestIds, dice, applied = []) {
  const pick = (...choices) => choices[dice(choices.length)];
  const { felt, controls } = evening;
  const box = 1 + dice(7);
  const amount = pick(1, 7, 25, 33, 50, 125, 500, 501, 5000);
  const guest = pick(...guestIds, evening.id);

  if (dice(4) === 0) {
    return pick(
      ['undo'],
      ['undo'],
      ['undo'],
      ['undo'],
      ['burn'],
      ['change-show', { show: { scene: pick('leaderboard', 'break', 'table', 'casino') } }],
      ['void-round'],
      pick(
        [
          'change-phones',
          {
            phones: pick(
              { on: true },
              { on: dice(3) > 0 },
              { wifi: { network: 'Hall', password: '' } },
            ),
          },
        ],
        ['give-code', { guest, replace: dice(2) === 0 }],
      ),
      [
        'add-logo',
        { of: pick('event', 'sponsor'), png: blackPng(4, pick(2, 2000)), backing: 'dark' },
      ],
      ['remove-logo', { logo: evening.show.sponsors[0]?.id ?? guest }],
      ['seat', { box, guest }],
      ['seat-walk-in', { box, name: pick('Ada', 'Ben', 'Zoë', '') }],
      ['move-seat', { from: box, to: 1 + dice(7) }],
      ['unseat', { box }],
      ['top-up', { guest, amount }],
      ['take-back-top-up', { guest, amount }],
      ['edit-guest', { guest, changes: { name: 'Cy' } }],
      [
        'adjust',
        { guest, amount, way: pick('give', 'take', 'take'), reason: pick('Dispute', ' ') },
      ],
      [
        'change-settings',
        {
          settings: {
            minBet: pick(1, 25),
            realCards: dice(3) === 0,
            behind: dice(4) > 0,
            turnHands: pick(0, 1, 3),
            rules: {
              decks: pick(1, 1, 2),
              blackjackPays: pick('2:1', '6:5'),
              surrender: dice(3) === 0,
            },
          },
        },
      ],
      ['set-bet', { box, amount }],
      ['insure', { box, amount }],
      ['double', { amount }],
      [pick('clear-bets', 'same-bets', 'clear-cards', 'deal', 'hit', 'split', 'surrender')],
    );
  }
  if (dice(25) === 0) {
    const donations = applied.filter(({ type }) => type === 'donate').map(({ id }) => id);
    const payments = applied.filter(({ type }) => type === 'pay-pledge');
    return nextMoneyCommand(evening, guestIds, dice, donations, payments);
  }
  if (dice(8) === 0) {
    const raffle = { chipsPerTicket: 100, rounding: 'up', free: 1, cap: 9, oneEach: dice(2) === 0 };
    const of = pick('guests', 'teams');
    // A prize, a draw and a cashier entry each take the id of the command that made them.
    const earlier = (type) =>
      pick(evening.id, ...applied.filter((it) => it.type === type).map(({ id }) => id));
    return pick(
      ['chips-out', { guest, amount }],
      ['chips-in', { guest, amount }],
      [pick('final-count', 'final-count', 'cash-out'), { guest, amount: pick(0, amount) }],
      [
        'reverse',
        { entry: earlier(pick('chips-out', 'chips-in', 'top-up', 'adjust', 'cash-out')) },
      ],
      ['mark-guest', { guest, presence: pick('here', 'here', 'expected') }],
      [
        'edit-guest',
        {
          guest,
          changes: pick(
            { name: 'Di' },
            { team: pick('Red', 'red', null) },
            { projectorName: pick('', 'X', null) },
            { role: pick('staff', null, null) },
            { doorNote: pick('VIP', null) },
          ),
        },
      ],
      [
        'import-guests',
        {
          guests: [
            {
              name: pick('Ada', 'Eve', 'Flo'),
              team: 'Blue',
              doorNote: pick('Ramp', null, undefined),
            },
            { name: pick('Ada +1', 'Ben'), team: null, party: 0 },
          ],
          accepted: guestIds.map((id) => `${pick('move', 'rename', 'note', 'remove')} ${id}`),
        },
      ],
      pick(
        ['remove-guests', { guests: [guest] }],
        ['take-back-import', { command: earlier('import-guests') }],
      ),
      pick(
        [pick('check-in', 'take-back-check-in'), { guests: [guest, pick(...guestIds)] }],
        ['check-in-walk-in', { guest: anId(dice), name: 'Gus', beside: pick(guest, ...guestIds) }],
        ['name-guest', { guest, name: 'Flo' }],
      ),
      pick(
        ['merge-guests', { guest, duplicate: pick(...guestIds) }],
        ['merge-guests', { guest, duplicate: pick(...guestIds) }],
        ['rename-team', { team: pick('Red', 'Blue'), name: pick('Table 4', 'blue') }],
      ),
      ['plan-prizes', { plan: pick({ rankBy: pick('chips', 'gain') }, { raffle }, { raffle }) }],
      pick(['call-last-hands'], ['start-countdown', { minutes: 5 }], ['play-on']),
      pick(['open-podium', { of }], ['reveal-place', { of, place: pick(1, 2, 3) }]),
      pick(
        ['add-prize', { name: 'Hamper', quantity: pick(1, 2) }],
        [
          'edit-prize',
          {
            prize: earlier('add-prize'),
            changes: pick({ name: 'Wine' }, { quantity: pick(1, 3) }),
          },
        ],
        ['credit-donor', { prize: pick('guests 1', earlier('add-prize')), donor: 'Harrow' }],
      ),
      pick(
        ['go-to-stage', { stage: pick(...STAGES) }],
        ['use-stage', { stage: pick(...EXTRA_STAGES), used: dice(2) === 0 }],
        ['skip-prize', { prize: pick('guests', earlier('add-prize')) }],
        ['introduce', { count: pick(1, 2) }],
      ),
      ['draw', { prize: earlier('add-prize') }],
      [pick('mark-absent', 'mark-present', 'take-back-draw'), { draw: earlier('draw') }],
    );
  }
  if (dice(6) === 0) {
    return pick(
      ['back', { box, guest, amount: pick(0, 25, 33, 125, 500) }],
      ['back', { box, guest, amount: 50 }],
      pick(
        ['join-queue', { guest }],
        ['queue-walk-in', { name: 'Gus' }],
        ['leave-queue', { guest }],
      ),
      ['join-queue', { guest }],
      ['change-over', pick({}, { box })],
      dice(8) > 0
        ? ['card', { card: 'TX' }]
        : pick(
            ['drop-final'],
            [
              'start-final',
              {
                guests: guestIds.slice(dice(3), 4),
                lots: pick([guest], guestIds.slice(4, 12), undefined),
                chips: pick(30, 200),
                hands: pick(1, 3),
              },
            ],
          ),
    );
  }
  // A desk has no table.
  if (!felt) return ['chips-out', { guest, amount }];
  if (evening.offersRoomRound && dice(14) === 0)
    return pick(
      ['change-game', { game: pick('boxes', 'room-round') }],
      ['hold', { on: dice(3) === 0 }],
      ['deal-itself', { on: dice(3) > 0 }],
      ['hurry'],
    );
  // The rest is blackjack's.
  if (evening.roulette)
    return pick(['seat', { box, guest }], ['add-chip', { box, value: 25 }], ['stand']);
  if (felt.wanted?.kind === 'peek') return ['peek', { blackjack: dice(4) === 0 }];
  if (felt.wanted) return ['card', { card: pick(...'AA235688TTJK') + pick(...'XXS') }];
  if (felt.final?.winners) return ['end-final'];
  if (felt.final && ['betting', 'results'].includes(felt.phase)) {
    const idle = controls.boxes.findIndex(
      ({ bet }, at) => bet?.most && (felt.phase === 'results' || !felt.boxes[at].bet),
    );
    if (idle < 0) return ['deal'];
    const { most } = controls.boxes[idle].bet;
    return ['set-bet', { box: idle + 1, amount: pick(most, Math.min(most, 25)) }];
  }
  if (evening.roomRound && ['insurance', 'playing'].includes(felt.phase))
    return nextInRoomRound(evening, dice);
  if (felt.phase === 'insurance') {
    const most = Math.max(1, controls.boxes[box - 1].insurance?.most ?? 1);
    return pick(
      ['insure', { box, amount: most }],
      ['even-money', { box }],
      ['decline-insurance', { box }],
      ['close-insurance'],
    );
  }
  if (felt.phase === 'playing') {
    const { barred } = controls.boxes.find(({ moves }) => moves).moves;
    if (!barred.split && dice(4) > 0) return ['split'];
    return [pick('stand', ...Object.keys(barred).filter((move) => !barred[move]))];
  }
  if (dice(12) === 0) return ['change-over', { box }];
  if (!felt.boxes[box - 1].guest) return ['seat', { box, guest }];
  if (controls.boxes[box - 1].bet.sidelined)
    return ['mark-guest', { guest: felt.boxes[box - 1].guest.id, presence: 'here' }];
  if (controls.boxes[box - 1].bet.most === 0)
    return ['top-up', { guest: felt.boxes[box - 1].guest.id, amount: 300 }];
  return pick(['add-chip', { box, value: pick(25, 50, 100) }], ['same-bets'], ['deal']);
}

export function playCarelessly(casino, commands, dice) {
  const applied = [];
  for (let sent = 0; sent < commands; sent++) {
    const guests = casino.writer.evening.guests.all().map(({ id }) => id);
    const command = casino.command(...nextCommand(casino.evening, guests, dice, applied));
    if (casino.apply(command).ok) applied.push(command);
  }
  return casino;
}
