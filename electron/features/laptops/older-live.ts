// An older version kept who the laptops were, and whom each held, as values that replaced one another.
import type { Job } from '../../contract/laptops/views.ts';
import type { Handler } from '../../core/feature.ts';
import { newLive, requireLive } from '../../core/laptops/live.ts';
import { pick } from '../../core/pick.ts';
import { asImplied, editFact } from '../../core/records/edits.ts';
import type { ValueOf } from '../../core/records/fields.ts';

/** As that version stored and checked them. */
interface OlderValue {
  readonly kind: string;
  readonly of: string;
  readonly is: never;
  /** The hub's generation, a count, and the laptop that said it. */
  readonly stamp: readonly [number, number, string];
}

interface OlderMember {
  readonly number: number;
  readonly job: Job;
  readonly key: string;
}

/** Each laptop makes records of what it is the authority on, and of the rest only what it needs in order to connect. */
export const upgradeLive: Handler<{ device: string }> = (evening, { device }) => {
  const { ownLaptop } = evening;
  const { older = [], restored, allowances } = requireLive(evening);
  const all = (kind: string): OlderValue[] =>
    (older as OlderValue[]).filter((each) => each.kind === kind);
  const members = all('member');
  // The laptop that started it admitted itself, and every other has its key.
  const first = members.find(({ of, stamp }) => stamp[2] === of);
  const laptops = members.map(({ of, is }) => {
    const left = all('removed').some((each) => each.of === of) ? 'removed' : null;
    const fact = editFact(
      'laptop',
      {
        ...pick(is as OlderMember, 'number', 'job'),
        device: of === ownLaptop.id ? device : null,
        left,
      },
      of,
    );
    return of === ownLaptop.id ? fact : asImplied(fact);
  });
  // The hub holds whoever no other laptop does.
  const holds = all('hold').filter(({ is }) => (is === ownLaptop.id) !== Boolean(evening.main));
  const pins = all('pin').flatMap(({ is }) => (is as object | null) ?? []);
  const ownPin = first?.of === ownLaptop.id ? device : null;
  const facts = [
    ...laptops,
    ...all('hub').map(({ is }) => editFact('hub', is)),
    ...all('cap').map(({ is }) => editFact('cap', is)),
    ...pins
      .map((pin) => editFact('pin', { ...(pin as NonNullable<ValueOf<'pin'>>), device: ownPin }))
      .map((fact) => (ownPin ? fact : asImplied(fact))),

    ...holds
      .map(({ of, is }) => editFact('holder', is, of))
      .map((fact) => (evening.main ? asImplied(fact) : fact)),
  ];
  const live = {
    // A backup may be another computer's.
    ...newLive((first?.is as OlderMember | undefined)?.key ?? '', restored ? '' : device),
    ...{ restored, allowances },
    addresses: Object.fromEntries(all('address').map(({ of, is }) => [of, is])),
  };
  return { live, facts };
};
