// What the line above the layout says.
import {
  mostOn,
  stakedOn,
  type BetFoul,
  type ChipsByPlace,
  type Limits,
  type Place,
} from '../../../electron/contract/roulette/rules.ts';
import type { Message } from '../../handheld/message.ts';
import { REFUSALS } from '../parts/words.ts';
import { barMessage } from '../play/betting/bet-message.ts';
import type { Betting } from '../play/betting/offers.ts';
import { BET } from '../play/words.ts';
import { betName, SPIN_BET, SPIN_RETURNED } from './words.ts';

function foulWords(foul: BetFoul, limits: Limits, place: Place): string {
  return {
    'no-such-place': SPIN_BET.noSuchPlace,
    'under-the-minimum': SPIN_BET.underTheMinimum(limits.minBet),
    'place-is-full': SPIN_BET.placeIsFull(mostOn(limits, place)),
    'spin-is-full': SPIN_BET.spinIsFull(limits.maxBet),
    'too-many-places': SPIN_BET.tooManyPlaces,
    'too-few-chips': REFUSALS['too-few-chips'],
  }[foul];
}

/** Says what a place would pay with one more chip on it, or why it takes none. */
export function aimMessage(
  limits: Limits,
  places: ChipsByPlace,
  place: Place,
  chip: number | BetFoul,
): Message {
  const lead = betName(place);
  return typeof chip === 'string'
    ? { tone: 'trouble', lead, detail: foulWords(chip, limits, place) }
    : { tone: 'plain', lead, detail: SPIN_BET.wouldWin(place, (places[place] ?? 0) + chip) };
}

/** Says where the guest's bets stand, by the laptop's account. `latest` is where they last put a chip. */
export function layoutMessage(betting: Betting, latest: Place | null): Message {
  const { bet, returned } = betting.own;
  if (bet?.places) {
    const lead = SPIN_BET.on(Object.keys(bet.places).length, stakedOn(bet.places));
    if (bet.withDealer) return { tone: 'on', lead, detail: BET.withDealer };
    const amount = latest && bet.places[latest];
    const detail = amount ? SPIN_BET.latest(latest, amount) : SPIN_BET.playsWhenSpun;
    return { tone: 'on', lead, detail };
  }
  const bar = barMessage(betting);
  if (bar) return bar;
  if (!returned)
    return { tone: 'plain', lead: SPIN_BET.invitation, detail: SPIN_BET.invitationHelp };
  const detail = SPIN_RETURNED[returned.why === 'void' ? 'void' : 'other'];
  return { tone: 'plain', lead: BET.returned(returned.amount), detail };
}
