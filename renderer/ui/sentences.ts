import type { Winners } from '../../electron/contract/prizes/views.ts';

import { withStandIns } from '../../electron/contract/guests/stand-ins.ts';
import type { Rules } from '../../electron/contract/table/rules.ts';
import { listWords } from './formats.ts';
import { m } from './messages.ts';

/** A name is shown as it was typed. Only a number, standing in for one, is put into words. */
export const nameWords = (name: string, words = m): string =>
  withStandIns(name, (kind, number) =>
    ({
      Guest: words.common_guest_number,
      Player: words.common_player_number,
      Table: words.common_table_number,
    })[kind]({ number }),
  );

const RIGHT_TO_LEFT =
  /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}\p{Script=Adlam}]/u;

/** A name that is written from right to left must not turn round the sentence that it is in. */
export const isolateName = (name: string): string =>
  RIGHT_TO_LEFT.test(name) ? `\u2068${nameWords(name)}\u2069` : nameWords(name);

export const winnersWords = ({ names, others }: Winners): string =>
  listWords([
    ...names.map(isolateName),
    ...(others > 0 ? [m.common_more_winners({ count: others })] : []),
  ]);

/** "3 to 2". */
export function oddsWords(odds: Rules['blackjackPays'] | `${number}:1`, words = m): string {
  const [wins = '', stakes = ''] = odds.split(':');
  return words.common_odds({ wins, stakes });
}
