// What the line above the layout says.
import {
  kindOf,
  MOST_PLACES,
  mostOn,
  PAYS,
  stakedOn,
  winningsOn,
  type BetFoul,
  type ChipsByPlace,
  type Limits,
  type Place,
} from '../../../electron/contract/roulette/rules.ts';
import { figure } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import type { Message } from '../../handheld/message.ts';
import { betName, paysWords } from '../../ui/roulette/words.ts';
import { barMessage } from '../play/betting/bet-message.ts';
import type { Betting } from '../play/betting/offers.ts';

function foulWords(foul: BetFoul, limits: Limits, place: Place): string {
  return {
    'no-such-place': m.phone_spin_no_such_place(),
    'under-the-minimum': m.phone_spin_under_the_minimum({ least: figure(limits.minBet) }),
    'place-is-full': m.phone_spin_place_is_full({ most: figure(mostOn(limits, place)) }),
    'spin-is-full': m.phone_spin_is_full({ most: figure(limits.maxBet) }),
    'too-many-places': m.phone_spin_too_many_places({ most: MOST_PLACES }),
    'too-few-chips': m.phone_refusal({ why: 'too-few-chips' }),
  }[foul];
}

const chanceOn = (
  place: Place,
  amount: number,
): Record<'bet' | 'amount' | 'win' | 'odds', string> => ({
  bet: betName(place),
  amount: figure(amount),
  win: figure(winningsOn(place, amount)),
  odds: paysWords(PAYS[kindOf(place)]),
});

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
    : {
        tone: 'plain',
        lead,
        detail: m.phone_spin_would_win(chanceOn(place, (places[place] ?? 0) + chip)),
      };
}

/** Says where the guest's bets stand, by the laptop's account. `latest` is where they last put a chip. */
export function layoutMessage(betting: Betting, latest: Place | null): Message {
  const { bet, returned } = betting.own;
  if (bet?.places) {
    const lead = m.phone_spin_on({
      count: Object.keys(bet.places).length,
      amount: figure(stakedOn(bet.places)),
    });
    if (bet.withDealer) return { tone: 'on', lead, detail: m.phone_bet_with_dealer() };
    const amount = latest && bet.places[latest];
    const detail = amount
      ? m.phone_spin_latest(chanceOn(latest, amount))
      : m.phone_spin_plays_when_spun();
    return { tone: 'on', lead, detail };
  }
  const bar = barMessage(betting);
  if (bar) return bar;
  if (!returned)
    return {
      tone: 'plain',
      lead: m.phone_spin_invitation(),
      detail: m.phone_spin_invitation_help(),
    };
  const detail = returned.why === 'void' ? m.phone_spin_void() : m.phone_spin_table_changed();
  return { tone: 'plain', lead: m.phone_bet_returned({ amount: figure(returned.amount) }), detail };
}
