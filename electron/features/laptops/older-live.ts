// An older version kept who the laptops were, and whom each held, as values that replaced one another.
import type { Job } from '../../contract/laptops/views.ts';
import type { Handler } from '../../core/feature.ts';
import { newLive, requireLive } from '../../core/laptops/live.ts';
import { asImplied, editFact } from '../../core/records/edits.ts';
import type { ValueOf } from '../../core/records/fields.ts';

/** One value, as the older version stored and checked it. */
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
  const valuesOfKind = (kind: string): OlderValue[] =>
    (older as OlderValue[]).filter((value) => value.kind === kind);
  const members = valuesOfKind('member');
  // The laptop that switched More laptops on admitted itself, and every other has its key.
  const first = members.find(({ of, stamp }) => stamp[2] === of);
  const laptops = members.map(({ of, is }) => {
    const left = valuesOfKind('removed').some((value) => value.of === of) ? 'removed' : null;
    const { number, job } = is as OlderMember;
    const isOwn = of === ownLaptop.id;
    const fact = editFact('laptop', { number, job, device: isOwn ? device : null, left }, of);
    return isOwn ? fact : asImplied(fact);
  });
  // The hub holds whoever no other laptop does.
  const holds = valuesOfKind('hold').filter(
    ({ is }) => (is === ownLaptop.id) !== Boolean(evening.main),
  );
  const pins = valuesOfKind('pin').flatMap(({ is }) => (is as object | null) ?? []);
  const ownPin = first?.of === ownLaptop.id ? device : null;
  const facts = [
    ...laptops,
    ...valuesOfKind('hub').map(({ is }) => editFact('hub', is)),
    ...valuesOfKind('cap').map(({ is }) => editFact('cap', is)),
    ...pins
      .map((pin) => editFact('pin', { ...(pin as NonNullable<ValueOf<'pin'>>), device: ownPin }))
      .map((fact) => (ownPin ? fact : asImplied(fact))),

    ...holds
      .map(({ of, is }) => editFact('holder', is, of))
      .map((fact) => (evening.main ? asImplied(fact) : fact)),
  ];
  const live = {
    // A restored backup may be another computer's, so it claims no device.
    ...newLive((first?.is as OlderMember | undefined)?.key ?? '', restored ? '' : device),
    restored,
    allowances,
    addresses: Object.fromEntries(valuesOfKind('address').map(({ of, is }) => [of, is])),
  };
  return { live, facts };
};
