// Closing is a handshake. The hub closes, and each other laptop sends all that it has and then signs off.
import { listWords } from '../../contract/figures.ts';
import { laptopName, type MissingLaptop } from '../../contract/laptops/views.ts';
import { staffName } from '../../contract/staff/views.ts';
import type { Change } from '../../core/change.ts';
import { isMain, type Evening } from '../../core/evening.ts';
import type { Handler } from '../../core/feature.ts';
import {
  hubOf,
  laptopOf,
  laptopsOf,
  membersOf,
  staffAtWork,
  type Member,
  type StaffDevice,
} from '../../core/laptops/members.ts';
import { editFact, rivalsOf, valueOf, type Edit, type EditFact } from '../../core/records/edits.ts';
import { laptopSummary, leavingEdit } from './records.ts';

/** A close counts only while the hub that made it is the hub. */
export function hubsClose(evening: Evening): Edit<'closed'> | undefined {
  const closes = rivalsOf(evening.edits, 'closed');
  if (closes.length === 0) return undefined;
  const hub = hubOf(evening);
  return closes.find(
    ({ value }) => value?.laptop === hub.laptop && value.generation === hub.generation,
  );
}

export const hasSignedOff = (evening: Evening, laptop: string): boolean =>
  rivalsOf(evening.edits, 'signedOff', laptop).some(
    ({ value }) => value === hubsClose(evening)?.id,
  );

/**
 * The laptops that have yet to sign off. There are none until the hub has closed. A screen counts too, since it
 * may have taken over while it was cut off.
 */
export const missingLaptops = (evening: Evening): Member[] =>
  hubsClose(evening)
    ? membersOf(evening).filter(
        ({ id }) => id !== hubOf(evening).laptop && !hasSignedOff(evening, id),
      )
    : [];

/** A volunteer's device may yet be waiting to learn whether its last entry was recorded. A browser's screen makes none. */
export const missingStaff = (evening: Evening): StaffDevice[] =>
  evening.open || !isMain(evening)
    ? []
    : staffAtWork(evening).filter(
        ({ id, job }) => job !== 'screen' && !valueOf(evening.edits, 'staffSignedOff', id),
      );

export const missingDevices = (evening: Evening): MissingLaptop[] => [
  ...missingLaptops(evening).map((laptop) => ({
    id: laptop.id,
    name: laptopName(laptop),
    isStaff: false,
  })),
  ...missingStaff(evening).map((device) => ({
    id: device.id,
    name: staffName(device),
    isStaff: true,
  })),
];

export const missingNames = (evening: Evening): string[] =>
  missingDevices(evening).map(({ name }) => name);

/** "Cashier 2 and Blackjack 3", for an export to name; `null` if none is missing. */
export const missingWords = (evening: Evening): string | null =>
  listWords(missingNames(evening)) || null;

export function mustClose(evening: Evening): boolean {
  if (!evening.live) return false;
  if (laptopOf(evening, evening.ownLaptop.id)?.left) return true;
  const close = hubsClose(evening)?.value;
  return Boolean(close) && !(close?.playsOn && evening.main);
}

/** What a laptop that is closing tells the others. One that closes before the hub has left for good. */
export function signOff(evening: Evening): Change {
  const { ownLaptop } = evening;
  const [own, close] = [laptopOf(evening, ownLaptop.id), hubsClose(evening)];
  const hasOthers = laptopsOf(evening).some(({ id, job }) => job && id !== ownLaptop.id);
  if (!own?.job || !hasOthers) return { live: null };
  if (evening.main && close && !close.value?.playsOn) return {};
  if (evening.main) return { facts: [editFact('closed', { ...hubOf(evening), playsOn: false })] };
  if (own.left) return {};
  return {
    summary: laptopSummary(evening, ownLaptop.id, 'signed-off'),
    facts: [
      close
        ? editFact('signedOff', close.id, ownLaptop.id)
        : editFact('laptop', { ...own, left: 'by-itself' }, ownLaptop.id),
    ],
  };
}

export const reopeningEdits = (evening: Evening): EditFact[] =>
  evening.main && hubsClose(evening) ? [editFact('closed', null)] : [];

/** The others sign off as they would at a close, and the hub plays on. */
export const dismissLaptops: Handler<{ dismissed: boolean }, Change | null> = (
  evening,
  { dismissed },
) =>
  dismissed === Boolean(hubsClose(evening))
    ? null
    : { facts: [editFact('closed', dismissed ? { ...hubOf(evening), playsOn: true } : null)] };

/**
 * Switches More laptops off, once any final has been seated here. The key goes, so each laptop
 * would have to join again.
 */
export const endLive: Handler<unknown, Change | null> = (evening) =>
  !evening.table?.final && valueOf(evening.edits, 'finalTable')
    ? null
    : {
        live: null,
        facts: [
          ...membersOf(evening)
            .filter(({ id }) => id !== evening.ownLaptop.id)
            .flatMap(({ id }) => leavingEdit(evening, id, 'by-itself')),
          ...reopeningEdits(evening),
        ],
      };

/** Whether the evening's figures may yet change, or are not the whole room's. */
export const isProvisional = (evening: Evening): boolean =>
  evening.open || !isMain(evening) || missingDevices(evening).length > 0;
