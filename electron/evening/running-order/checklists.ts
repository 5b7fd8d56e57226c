// Which of the features' warnings are given at each stage, and before each step that the room will see. None of them bars anything.
import type { Stage } from '../../contract/running-order/stages.ts';
import type { Check, Dependence } from '../../contract/running-order/views.ts';
import type { Evening } from '../../core/evening.ts';
import type { Answerer, Context } from '../../core/feature.ts';
import { stageOf } from './stages.ts';

const ROUNDS = ['roundFinished', 'tablesMerged', 'allDecided'] as const;
const TOTALS = ['chipsCounted', ...ROUNDS, 'nobodyOverdrawn', 'namesConfirmed'] as const;

const BEFORE_A_STEP = {
  rounds: ROUNDS,
  totals: TOTALS,
  final: [...TOTALS, 'raffleDrawn'],
  everything: [...TOTALS, 'noPrizeLeft'],
} as const;

const AT_A_STAGE = {
  ready: ['setUpDone', 'causeSetUp', 'noTrialRun'],
  doors: ['everybodyHere'],
  play: ['playBegun'],
  'last-hands': ['lastHandsPlayed', 'roundFinished'],
  count: TOTALS,
  raffle: ['rafflePrizesGiven', 'allDecided'],
  final: ['finalPlayed', 'allDecided'],
  prizes: ['everyPrizeGiven', 'raffleHasPrizes', 'allDecided'],
  goodnight: [
    'fileSaved',
    'cashedUp',
    'allDecided',
    'noPrizeLeft',
    'chipsCounted',
    'tablesMerged',
    'nobodyOverdrawn',
  ],
} as const;

export type ListedWarning =
  (typeof BEFORE_A_STEP)[Dependence][number] | (typeof AT_A_STAGE)[Stage][number];

const checksOf = (names: readonly ListedWarning[], evening: Evening, context: Context): Check[] =>
  names.flatMap((name) => context.features.warnings[name]?.(evening, context) ?? []);

export const warningsBeforeStep: Answerer<'warnings'> = (evening, { about }, context) =>
  checksOf(BEFORE_A_STEP[about], evening, context).filter(({ done }) => !done);

export const checklist: Answerer<'checklist'> = (evening, _, context) =>
  checksOf(AT_A_STAGE[stageOf(evening)], evening, context);
