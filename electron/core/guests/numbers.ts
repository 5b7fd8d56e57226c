// Two laptops can give one number to two guests. Every laptop settles that in the same way.
import { byId, ofKind, type EveningRecord } from '../records/record.ts';

interface Claim {
  readonly id: string;
  readonly number: number;
  readonly printed: boolean;
}

const printedFirst = (a: Claim, b: Claim): number => Number(b.printed) - Number(a.printed);

/** A printed number is kept, and else the lower id's. The other guest takes the next that is free. */
export function numbersFrom(records: readonly EveningRecord[]): Map<string, number> {
  const claims = [
    ...ofKind(records, 'guest').map(({ guest, number }) => ({ id: guest, number, printed: false })),
    ...ofKind(records, 'printed').flatMap(({ numbers }) =>
      numbers.map(([id, number]) => ({ id, number, printed: true })),
    ),
  ];
  // A guest's number only ever goes up, so their highest claim is their latest.
  claims.sort((a, b) => printedFirst(b, a) || a.number - b.number);
  const wanted = [...new Map(claims.map((claim) => [claim.id, claim])).values()];
  wanted.sort((a, b) => a.number - b.number || printedFirst(a, b) || byId(a, b));

  const taken = new Set(wanted.map(({ number }) => number));
  let free = 0;
  return new Map(
    wanted.map(({ id, number }, at) => {
      if (number !== wanted[at - 1]?.number) return [id, number];
      for (free = Math.max(free, number); taken.has(free);) free++;
      taken.add(free);
      return [id, free];
    }),
  );
}
