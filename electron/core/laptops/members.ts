// The evening's laptops, as its records have them. A laptop goes by its table's id, whatever its job.
import { outranks, type Hub } from '../../contract/laptops/laptop-network.ts';
import { laptopName, tableName, type Job } from '../../contract/laptops/views.ts';
import { staffName } from '../../contract/staff/views.ts';
import type { Role } from '../permissions.ts';
import { everyEdit, standingEdits, valueOf, type Edits } from '../records/edits.ts';
import type { ValueOf } from '../records/fields.ts';
import { byId, type Origin } from '../records/record.ts';

interface Edited {
  readonly edits: Edits;
}

export type Laptop = ValueOf<'laptop'> & { readonly id: string };

/** A live laptop that has neither left nor been removed. */
export type Member = Laptop & { readonly job: Job };

export const laptopOf = ({ edits }: Edited, id: string): ValueOf<'laptop'> | undefined =>
  valueOf(edits, 'laptop', id);

const takesPart = (laptop?: ValueOf<'laptop'>): boolean => Boolean(laptop?.job) && !laptop?.left;

export const isMember = (evening: Edited, id: string): boolean => takesPart(laptopOf(evening, id));

export function lowestFreeNumber(taken: readonly number[]): number {
  let number = 2;
  while (taken.includes(number)) number++;
  return number;
}

/**
 * All that it has ever had, by number. Two devices that had not heard of each other can have taken one
 * number. A live one then keeps it, or else the lower id, and the other has the lowest that is free.
 */
export function laptopsOf({ edits }: Edited): Laptop[] {
  const claims = standingEdits(edits, 'laptop')
    .map(({ item: id, value }) => ({ ...value, id }))
    .sort((a, b) => Number(!a.job) - Number(!b.job) || byId(a, b));
  const taken = claims.map(({ number }) => number);
  const given = new Map<string, number>();
  return claims
    .map((claim) => {
      const { id, device, number } = claim;
      const first = claims.find((other) => other.number === number);
      const isOwn = first?.id === id || (device ? first?.device === device : !claim.job);
      if (isOwn) return claim;
      // A device that has opened the main laptop's file twice has two ids, and one cash box.
      const key = `${device ?? id} ${number}`;
      if (!given.has(key)) given.set(key, lowestFreeNumber([...taken, ...given.values()]));
      return { ...claim, number: given.get(key) ?? number };
    })
    .sort((a, b) => a.number - b.number);
}

export type StaffDevice = ValueOf<'staff'> & { readonly id: string };

/** All that it has ever had, by number. Where two hubs have given one number twice, a laptop keeps it, or else the lower id. */
export function staffOf(evening: Edited): StaffDevice[] {
  const claims = standingEdits(evening.edits, 'staff')
    .map(({ item: id, value }) => ({ ...value, id }))
    .sort(byId);
  const given = claims.length > 0 ? laptopsOf(evening).map(({ number }) => number) : [];
  const claimed = claims.map(({ number }) => number);
  return claims
    .map((claim) => {
      const number = given.includes(claim.number)
        ? lowestFreeNumber([...given, ...claimed])
        : claim.number;
      given.push(number);
      return { ...claim, number };
    })
    .sort((a, b) => a.number - b.number);
}

export const staffDeviceOf = (evening: Edited, id: string): StaffDevice | undefined =>
  valueOf(evening.edits, 'staff', id) && staffOf(evening).find((each) => each.id === id);

/** The staff devices whose keys have not been ended. */
export const staffAtWork = (evening: Edited): (StaffDevice & { readonly key: string })[] =>
  staffOf(evening).flatMap((device) => {
    const key = valueOf(evening.edits, 'staffKey', device.id);
    return key ? { ...device, key } : [];
  });

/** Laptops and staff devices have one series of numbers. */
export const laptopNumbers = (evening: Edited): Map<string, number> =>
  new Map([...laptopsOf(evening), ...staffOf(evening)].map(({ id, number }) => [id, number]));

export const numbersOfOthers = (evening: Edited, device: string | undefined): number[] =>
  laptopsOf(evening)
    .flatMap((each) => ((each.device ? each.device !== device : each.job) ? each.number : []))
    .concat(staffOf(evening).map(({ number }) => number));

export const membersOf = (evening: Edited): Member[] =>
  laptopsOf(evening).filter(takesPart) as Member[];

export function laptopNameOf(evening: Edited, id: string): string {
  const staff = staffDeviceOf(evening, id);
  if (staff) return staffName(staff);
  const laptop = laptopsOf(evening).find((each) => each.id === id);
  return laptop ? laptopName({ ...laptop, job: laptop.job ?? 'table' }) : 'another laptop';
}

/** A table that an older version opened from a file is known only by its number. */
export const laptopNameOfOrigin = (evening: Edited, { table, tableNumber }: Origin): string =>
  (laptopOf(evening, table) ?? staffDeviceOf(evening, table))
    ? laptopNameOf(evening, table)
    : tableName(tableNumber);

/** A laptop that was removed while cut off can take over, but no laptop that knows of the removal follows it. */
export function hubOf(evening: Edited): Hub {
  const claims = everyEdit(evening.edits, 'hub')
    .map(({ value }) => value)
    .sort((a, b) => (outranks(a, b) ? -1 : 1));
  return (
    claims.find(({ laptop }) => isMember(evening, laptop)) ??
    claims[0] ?? { laptop: '', generation: 0 }
  );
}

/** A laptop that was ever the hub may have done the host's work, whatever its job. */
export const wasHub = ({ edits }: Edited, id: string): boolean =>
  everyEdit(edits, 'hub').some(({ value }) => value.laptop === id);

/** A laptop with no job meets the others by file, and so is a table. */
export const roleOfJob = (job: Job | null | undefined): Role =>
  job && job !== 'table' ? job : 'dealer';

export const roleAt = (evening: Edited, laptop: string): Role =>
  hubOf(evening).laptop === laptop
    ? 'dealer'
    : roleOfJob(laptopOf(evening, laptop)?.job ?? 'screen');
