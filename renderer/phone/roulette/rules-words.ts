// Roulette's rules in force are put as a croupier would put them to a beginner.
import type { RoomView } from '../../../electron/contract/crowd/phone-views.ts';
import {
  kindOf,
  mostOn,
  PAYS,
  PLACES,
  type PlaceKind,
} from '../../../electron/contract/roulette/rules.ts';
import type { RouletteRules } from '../../../electron/contract/roulette/views.ts';
import { figure } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { paysWords } from '../../ui/roulette/words.ts';
import { topic, type Chapter, type Topic } from '../rules/topics.ts';

const KINDS: readonly PlaceKind[] = [
  'even-chance',
  'dozen',
  'column',
  'six-line',
  'five-numbers',
  'corner',
  'street',
  'split',
  'straight',
];

function payouts({ wheel }: RouletteRules): Topic {
  const offered = new Set([...PLACES[wheel]].map(kindOf));
  return {
    ...topic(m.phone_spin_rules_pays(), [m.phone_spin_rules_pays_text()]),
    figures: KINDS.filter((kind) => offered.has(kind)).map((kind) => [
      m.phone_spin_rules_kind({ kind }),
      paysWords(PAYS[kind]),
    ]),
  };
}

const gameTopics = (rules: RouletteRules): Topic[] => [
  topic(m.phone_rules_aim(), [m.phone_spin_rules_aim_text()]),
  payouts(rules),
  topic(m.common_zero(), [
    m.phone_spin_rules_wheel({ wheel: rules.wheel }),
    m.phone_spin_rules_zero_text(),
    rules.halfBack && m.phone_spin_rules_half_back(),
  ]),
  topic(m.phone_rules_bets(), [
    m.phone_spin_rules_limits({ least: figure(rules.minBet), most: figure(rules.maxBet) }),
    rules.limitsEachBet &&
      m.phone_spin_rules_limits_each_bet({
        onNumber: figure(mostOn(rules, '1')),
        onDozen: figure(mostOn(rules, 'dozen-1')),
      }),
    m.phone_spin_rules_all_in(),
    m.phone_no_cash_value(),
  ]),
];

export function writeChapters({ table, game }: RoomView): Chapter[] {
  if (!table?.roulette) return [];
  const rules = { heading: m.phone_spin_roulette(), topics: gameTopics(table.roulette.rules) };
  const byPhone = {
    heading: m.phone_rules_by_phone(),
    topics: [
      topic(m.phone_spin_rules_placing(), [m.phone_spin_rules_placing_text()]),
      topic(m.phone_spin_rules_between(), [m.phone_spin_rules_between_text()]),
    ],
  };
  return game ? [rules, byPhone] : [rules];
}
