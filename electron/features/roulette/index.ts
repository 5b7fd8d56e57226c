// Roulette, at the seven boxes and on every phone. A spin is one of the table's rounds, with a number in place of cards.
import { Refused } from '../../contract/refusal.ts';
import { SPIN_MS } from '../../contract/roulette/views.ts';
import type { Feature } from '../../core/feature.ts';
import { DEALER } from '../../core/permissions.ts';
import { atTable, roundInPlay, playOnShow } from '../table/index.ts';
import { clearBox, placeChip, refuseBetWithNoPlace, sameBets } from './bets.ts';
import { followSettings } from './settings.ts';
import { keyPocket, paySpin, spinWheel, voidSpin } from './spin.ts';
import { ownSpins, rouletteControls } from './views.ts';

function refuseAtBlackjack(): never {
  throw new Refused('wrong-moment', 'The table is playing blackjack.');
}

function refuseCards(): never {
  throw new Refused('wrong-moment', 'The table is playing roulette.');
}

const CARD_PRESSES = [
  'card',
  'peek',
  'insure',
  'decline-insurance',
  'even-money',
  'close-insurance',
  'hit',
  'stand',
  'double',
  'split',
  'surrender',
  'burn',
] as const;

export const roulette = {
  commands: {
    'place-chip': { from: DEALER, atTable: true, decide: atTable(refuseAtBlackjack) },
    pocket: { from: DEALER, atTable: true, decide: atTable(refuseAtBlackjack) },
  },
  tableGame: {
    name: 'roulette',
    presses: {
      ...Object.fromEntries(CARD_PRESSES.map((type) => [type, refuseCards])),
      'place-chip': placeChip,
      'add-chip': refuseBetWithNoPlace,
      'set-bet': clearBox,
      'same-bets': sameBets,
      deal: spinWheel,
      hurry: paySpin,
      pocket: keyPocket,
      'void-round': voidSpin,
    },
    objection: ({ settings }) =>
      settings.roulette ? null : 'Switch Roulette on in Settings first.',
    stepInPlay({ table }) {
      const round = roundInPlay(table);
      const key = `${round?.id} spinning`;
      return round?.landing
        ? {
            key,
            ms: SPIN_MS,
            asks: null,
            isAnswered: false,
            isOnProjector: true,
            press: { type: 'hurry' },
          }
        : null;
    },
    betting: ({ spinSeconds }) => ({ seconds: spinSeconds, endsEarly: false }),
  },
  amend: followSettings,
  views: {
    dealer: (evening) => ({
      roulette:
        evening.table?.crowd.game === 'roulette' ? rouletteControls(playOnShow(evening)) : null,
    }),
    own(evening) {
      const spinOf = ownSpins(evening);
      return (guest) => ({ spin: spinOf(guest) });
    },
  },
} satisfies Feature;
