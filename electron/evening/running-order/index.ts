// Where the evening has got to, what Next would do, and what is still missing. None of this bars a command.
import type { Feature } from '../../core/feature.ts';
import { ANY_LAPTOP, DEALER } from '../../core/permissions.ts';
import { checklist, warningsBeforeStep } from './checklists.ts';
import { introduce, prizesInOrder, raffleInOrder, skipPrize } from './next-step.ts';
import { NO_RUNNING_ORDER, ORDER_FIELDS } from './running-order.ts';
import { followPlay, goToStage, useStage, withStage } from './stages.ts';
import { checkEachGiven, finalPlayed, raffleDrawn, setUpDone } from './warnings.ts';

const HOSTS = { from: DEALER, pin: 'prizes' } as const;

export const runningOrder = {
  initial: (_settings, _world, like) => ({
    order: { ...NO_RUNNING_ORDER, extras: like?.order.extras ?? [] },
  }),
  commands: {
    'go-to-stage': { ...HOSTS, decide: goToStage },
    'use-stage': { ...HOSTS, decide: useStage },
    'skip-prize': { ...HOSTS, decide: skipPrize },
    introduce: { ...HOSTS, decide: introduce },
  },
  ownCommands: { 'follow-play': { decide: followPlay } },
  questions: {
    checklist: { from: DEALER, dependsOn: ['anything'], answer: checklist },
    warnings: { from: ANY_LAPTOP, dependsOn: ['anything'], answer: warningsBeforeStep },
  },
  fields: ORDER_FIELDS,
  // A table that meets the others by file has a running order of its own.
  setUp: {
    parts: ['order'],
    toFields: ({ live, order }) => (live ? order : {}),
    fromFields: (fields, { order }) => ({ order: { ...order, ...fields } }),
  },
  warnings: {
    setUpDone,
    raffleDrawn,
    finalPlayed,
    rafflePrizesGiven: checkEachGiven(raffleInOrder),
    everyPrizeGiven: checkEachGiven(prizesInOrder),
  },
  amend: withStage,
  trial: {
    keep: ({ order: { extras } }) => ({ order: { ...NO_RUNNING_ORDER, stage: 'ready', extras } }),
  },
} satisfies Feature;
