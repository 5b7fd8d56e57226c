// These words speak of a fundraiser's cause.
import type { Raised } from '../../../electron/contract/donations/views.ts';
import { money } from '../../../electron/contract/money.ts';
import { isolateName } from '../../ui/sentences.ts';

export function raisedWords({ total, currency, title, countsPledges }: Raised): string {
  const [sum, cause] = [money(total, currency), isolateName(title)];
  return countsPledges ? `${sum} raised or pledged for ${cause}.` : `${sum} raised for ${cause}.`;
}
