import type { AwardKind, Contest } from '../prizes/views.ts';
import type { Stage } from './stages.ts';

/** What Next would do. */
export type Step = { readonly words: string } & (
  | { readonly kind: 'stage'; readonly stage: Stage }
  | { readonly kind: 'start-final' | 'to-the-table' | 'deal-final' | 'end-final' | 'close' }
  | { readonly kind: 'introduce'; readonly count: number }
  | PrizeStep
);

/** `prize` names the step's prize, so that it can be skipped. */
export type PrizeStep = { readonly prize: string } & (
  | { readonly kind: 'open-podium'; readonly of: Contest }
  | { readonly kind: 'reveal-place'; readonly of: Contest; readonly place: number }
  | { readonly kind: 'give-award'; readonly award: AwardKind }
  | { readonly kind: 'draw' }
);

export interface OrderView {
  readonly stage: Stage;
  /** The evening uses these stages, in this order. */
  readonly stages: readonly Stage[];
  readonly next: Step;
}

/** Where something that is missing is put right. */
export type Cure =
  | 'import'
  | 'cards'
  | 'door'
  | 'table'
  | 'cashier'
  | 'cause'
  | 'cashing-up'
  | 'raffle'
  | 'guests'
  | 'tables'
  | 'laptops'
  | 'phones'
  | 'decisions'
  | 'trial'
  | 'prizes'
  | 'line-up'
  | 'logos'
  | 'projector'
  | 'safety';

export interface Check {
  readonly words: string;
  readonly done: boolean;
  readonly cure: Cure | null;
  /** The step cannot be taken until this check is done. */
  readonly bars?: boolean;
}

/** What a step depends on: the rounds dealt, everybody's totals, those and the raffle, or those and every prize. */
export const DEPENDENCES = ['rounds', 'totals', 'final', 'everything'] as const;
export type Dependence = (typeof DEPENDENCES)[number];
