// What a table tells whichever laptop serves the phones. It is built from the projector's own view.
import { z } from 'zod';
import { moveSchema } from '../../contract/crowd/phone-requests.ts';
import type { PhoneTable } from '../../contract/crowd/phone-views.ts';
import { anyCard, boxNumber } from '../../contract/fields.ts';
import { HIGHEST_LAPTOP_NUMBER } from '../../contract/limits.ts';
import type { CardsView, FeltView } from '../../contract/table/felt-view.ts';
import { rulesSchema } from '../../contract/table/rules.ts';
import type { Evening } from '../../core/evening.ts';
import { pick } from '../../core/pick.ts';
import { OUTCOMES } from '../../games/blackjack/settlement.ts';
import {
  boxesPlayingNext,
  crowdForNextRound,
  roundInPlay,
  situationOf,
  type Play,
} from '../table/index.ts';
import { voteKeyOf } from './points.ts';
import { phoneRouletteSchema } from '../../contract/roulette/requests.ts';

const cards = z.array(anyCard).readonly();
const moves = z.array(moveSchema).readonly();
const hand = z.object({
  cards,
  total: z.int(),
  lowTotal: z.int().nullable(),
  blackjack: z.boolean(),
  bust: z.boolean(),
});

export const feedSchema = z.object({
  /** The id of the round on the felt. */
  round: z.uuid().nullable(),
  /** The projector has yet to show all of the round, so neither may anything that follows from it. */
  unseen: z.boolean(),
  /** The hand in play, from which the best move is worked out while there is a vote. */
  situation: z
    .object({ cards, up: anyCard, faceUp: cards, moves, doubleShare: z.number() })
    .nullable(),
  shown: z.object({
    number: z.int().min(1).max(HIGHEST_LAPTOP_NUMBER),
    round: z.int(),
    phase: z.enum(['betting', 'dealing', 'insurance', 'playing', 'results']),
    isFinal: z.boolean(),
    isLocked: z.boolean(),
    dealer: hand,
    boxes: z
      .array(
        z.object({
          number: boxNumber,
          name: z.string().nullable(),
          isPlayingNext: z.boolean(),
          backersNext: z.int(),
          hands: z
            .array(hand.extend({ toPlay: z.boolean(), outcome: z.enum(OUTCOMES).nullable() }))
            .readonly(),
          net: z.int().nullable(),
        }),
      )
      .readonly(),
    vote: z.object({ key: z.string(), box: boxNumber, moves }).nullable(),
    rules: rulesSchema,
    minBet: z.int(),
    maxBet: z.int(),
    roulette: phoneRouletteSchema.nullable(),
  }) satisfies z.ZodType<PhoneTable>,
});

export type Feed = z.output<typeof feedSchema>;

const cardsOf = (shown: CardsView): CardsView =>
  pick(shown, 'cards', 'total', 'lowTotal', 'blackjack', 'bust');

export function feedOf(evening: Evening, play: Play, felt: FeltView): Feed {
  const { round, redeal, final } = play.table;
  // While a round is in play, its guests' chips are on the felt, and say nothing of the next.
  const playing = roundInPlay(play.table)
    ? new Set(round?.bets.map(({ box }) => box))
    : boxesPlayingNext(play);
  const situation = situationOf(evening)?.situation ?? null;
  const box = felt.boxes.find(({ toAct }) => toAct)?.number;
  return {
    round: round?.id ?? null,
    unseen: false,
    situation,
    shown: {
      number: evening.ownLaptop.number,
      ...pick(felt, 'round', 'phase', 'rules', 'minBet', 'maxBet'),
      isFinal: final !== null,
      isLocked: redeal,
      roulette: null,
      dealer: cardsOf(felt.dealer),
      boxes: felt.boxes.map((each) => ({
        ...pick(each, 'number', 'net'),
        name: each.guest?.name ?? null,
        isPlayingNext: final
          ? Boolean(each.guest && !each.finalist?.out)
          : playing.has(each.number),
        backersNext: crowdForNextRound(play.table, each.number)?.guests ?? 0,
        hands: each.hands.map((it) => ({
          ...cardsOf(it),
          toPlay: it.status === 'to-play',
          outcome: it.result?.outcome ?? null,
        })),
      })),
      vote:
        round && situation && box
          ? { key: voteKeyOf(round.inputs), box, moves: situation.moves }
          : null,
    },
  };
}

const NO_CARDS: CardsView = { cards: [], total: 0, lowTotal: null, blackjack: false, bust: false };

/** While cards come out, the phones keep what they had of this round, and nothing of the last. */
export function holdBackFeed(now: Feed, before: Feed, hasBeats: boolean): Feed {
  const isSameRound = now.round === before.round;
  const kept = isSameRound ? before.shown : { ...now.shown, dealer: NO_CARDS };
  const boxes = kept.boxes.map((box) => ({
    ...box,
    net: isSameRound ? box.net : null,
    hands: isSameRound ? box.hands.map((each) => ({ ...each, toPlay: false })) : [],
  }));
  const isBrief = isSameRound && !hasBeats;
  const shown: PhoneTable = isBrief
    ? before.shown
    : { ...kept, boxes, phase: 'dealing', vote: null };
  return { ...now, unseen: true, situation: null, shown };
}
