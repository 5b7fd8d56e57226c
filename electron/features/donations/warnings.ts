import { money } from '../../contract/money.ts';
import type { Warning } from '../../core/feature.ts';
import { check } from '../../core/warnings.ts';
import { cashBoxes } from './cash-boxes.ts';
import { activeCause } from './donations.ts';

export const causeSetUp: Warning = ({ donations }) => {
  const cause = activeCause(donations);
  if (!cause) return [];
  const opening = `The total raised starts at ${money(cause.opening, cause.currency)}`;
  return [check(opening, cause.packages.length === 0 && 'No packages for donations', 'cause')];
};

export const cashedUp: Warning = (evening) => {
  const boxes = cashBoxes(evening).filter(({ laptop, cash }) => laptop && cash > 0);
  const missing = boxes.some((box) => box.counted === null) && 'The cash is not counted';
  return boxes.length > 0 ? [check('The cash is counted', missing, 'cashing-up')] : [];
};
