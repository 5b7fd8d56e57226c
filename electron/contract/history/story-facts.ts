// What happened at a step of a past round. Each fact makes one sentence.
import type { Verdict } from '../room-round/views.ts';
import type { Pocket } from '../roulette/rules.ts';
import type { Move } from '../table/controls.ts';
import type { Card, Outcome } from '../table/felt-view.ts';
import type { Rules } from '../table/rules.ts';

export interface StoryPlayer {
  readonly name: string;
  /** Hands are counted from 1, and only once the box has split. */
  readonly hand: number | null;
  readonly isBehind: boolean;
}

/** A card, and what it makes of the hand. A hand's first card makes nothing. */
export interface Drawn {
  readonly card: Card;
  readonly makes: 'nothing' | 'blackjack' | 'hard' | 'soft' | 'bust';
  readonly total: number;
}

export type StoryEvent =
  | 'hole-card'
  | 'peek-blackjack'
  | 'peek-nothing'
  | 'missed'
  | 'void'
  | 'taken-back'
  | 'in-play'
  | 'spin-void'
  | 'spinning';

/** Any number of guests in a room round may have done the same. */
export type RoomDeed = Readonly<
  | { kind: 'room-insures'; amount: number }
  | { kind: 'room-even-money' }
  | { kind: 'room-moves'; move: Move; total: number; wasSilent: boolean }
  | { kind: 'room-paid'; verdict: Verdict }
>;

/** An `amount` has no sign, and a `count` is of guests or their phones. */
export type StoryFact = Readonly<
  | { kind: 'bets'; name: string; amount: number; box: number; isBehind: boolean }
  | { kind: 'insures'; name: string; amount: number }
  | {
      kind: 'answers';
      name: string;
      answer: 'no-insurance' | 'even-money' | 'follows' | 'cannot-follow';
    }
  | ({ kind: 'dealt'; player: StoryPlayer } & Drawn)
  | { kind: 'moves'; player: StoryPlayer; move: Move; total: number; amount: number }
  | ({ kind: 'dealer-shows' | 'dealer-turns' | 'dealer-draws' } & Drawn)
  | { kind: 'insurance-paid'; name: string; hasWon: boolean; amount: number }
  | {
      kind: 'paid';
      player: StoryPlayer;
      outcome: Outcome;
      staked: number;
      amount: number;
      blackjackPays: Rules['blackjackPays'];
    }
  | { kind: 'phones-paid'; box: number; count: number; staked: number; net: number }
  | { kind: 'room-bets'; count: number; amount: number }
  | { kind: 'room-dealt'; card: Card }
  | { kind: 'room-draws'; card: Card; count: number }
  | (RoomDeed & { count: number })
  | { kind: 'ball-lands'; pocket: Pocket }
  | { kind: 'stakes'; name: string; staked: number; verdict: Verdict | 'unpaid'; amount: number }
  | { kind: 'event'; event: StoryEvent }
>;
