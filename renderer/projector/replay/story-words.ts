import type { StoryFact, StoryPlayer } from '../../../electron/contract/history/story-facts.ts';
import { colourOf, type Pocket } from '../../../electron/contract/roulette/rules.ts';
import { figure, signed } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { isolateName, oddsWords } from '../../ui/sentences.ts';
import { faceOf } from '../../ui/suits.ts';

function playerWords({ name: typed, hand, isBehind }: StoryPlayer): string {
  const name = isolateName(typed);
  if (hand === null) return isBehind ? m.projector_story_behind({ name }) : name;
  return isBehind
    ? m.projector_story_behind_on_hand({ name, hand })
    : m.projector_story_on_hand({ name, hand });
}

function ballWords(pocket: Pocket): string {
  const colour = colourOf(pocket);
  const zero = pocket === '0' ? 'zero' : 'double-zero';
  return m.projector_story_ball_lands({ pocket, on: colour === 'green' ? zero : colour });
}

function sentenceFor(fact: StoryFact): string {
  // An input means the same in every message that has it.
  const inputs = {
    name: 'name' in fact ? isolateName(fact.name) : '',
    player: 'player' in fact ? playerWords(fact.player) : '',
    card: 'card' in fact ? faceOf(fact.card).name : '',
    amount: 'amount' in fact ? figure(fact.amount) : '',
    staked: 'staked' in fact ? figure(fact.staked) : '',
  };
  switch (fact.kind) {
    case 'bets':
      return (fact.isBehind ? m.projector_story_bets_behind : m.projector_story_bets)({
        ...fact,
        ...inputs,
      });
    case 'insures':
      return m.projector_story_insures(inputs);
    case 'answers':
      return m.projector_story_answers({ ...fact, ...inputs });
    case 'dealt':
      return m.projector_story_dealt({ ...fact, ...inputs });
    case 'moves':
      return m.projector_story_moves({ ...fact, ...inputs });
    case 'dealer-shows':
      return m.projector_story_dealer_shows(inputs);
    case 'dealer-turns':
      return m.projector_story_dealer_turns({ ...fact, ...inputs });
    case 'dealer-draws':
      return m.projector_story_dealer_draws({ ...fact, ...inputs });
    case 'insurance-paid':
      return (fact.hasWon ? m.projector_story_insurance_wins : m.projector_story_insurance_loses)(
        inputs,
      );
    case 'paid':
      return m.projector_story_paid({ ...fact, ...inputs, odds: oddsWords(fact.blackjackPays) });
    case 'phones-paid':
      return m.projector_story_phones_paid({ ...fact, ...inputs, net: signed(fact.net) });
    case 'room-bets':
      return m.projector_story_room_bets({ ...fact, ...inputs });
    case 'room-dealt':
      return m.projector_story_room_dealt(inputs);
    case 'room-draws':
      return m.projector_story_room_draws({ ...fact, ...inputs });
    case 'room-insures':
      return m.projector_story_room_insures({ ...fact, ...inputs });
    case 'room-even-money':
      return m.projector_story_room_even_money(fact);
    case 'room-moves':
      return (fact.wasSilent ? m.projector_story_room_moves_late : m.projector_story_room_moves)(
        fact,
      );
    case 'room-paid':
      return m.projector_story_room_paid(fact);
    case 'ball-lands':
      return ballWords(fact.pocket);
    case 'stakes':
      return m.projector_story_stakes({ ...fact, ...inputs });
    case 'event':
      return m.projector_story_event(fact);
  }
}

export const storyWords = (facts: readonly StoryFact[]): string => facts.map(sentenceFor).join(' ');
