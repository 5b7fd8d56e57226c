// Who plays along by phone, as the records have it.
import { standIn } from '../../contract/guests/stand-ins.ts';
import type { OwnView } from '../../contract/crowd/phone-views.ts';
import type { PhoneMode, PhonesView, WiFi } from '../../contract/crowd/views.ts';
import type { Evening } from '../../core/evening.ts';
import type { GuestBook } from '../../core/guests/guest-book.ts';
import { isListed, type Guest } from '../../core/guests/guest.ts';
import { staffAtWork } from '../../core/laptops/members.ts';
import { unsuperseded } from '../../core/records/precedence.ts';
import {
  byId,
  ofKind,
  type EveningRecord,
  type Fact,
  type RecordOf,
} from '../../core/records/record.ts';
import { CROWD_KINDS } from './records.ts';

/** Somebody who typed a name in an older version, which did not make them a guest. Their points still stand. */
export interface Player {
  readonly id: string;
  readonly number: number;
  readonly name: string;
  readonly mark: 'accepted' | 'removed' | null;
}

export interface Crowd {
  readonly records: readonly EveningRecord[];
  readonly mode: PhoneMode;
  readonly needsCodes: boolean;
  readonly wifi: WiFi | null;
  readonly players: ReadonlyMap<string, Player>;
  /** Each that has not been replaced, with its guest. Two laptops can give one guest a code each. */
  readonly codes: ReadonlyMap<string, string>;
  /** The first of each guest's codes. */
  readonly codeByGuest: ReadonlyMap<string, string>;
  /** The guests who joined by typing a name. */
  readonly typed: ReadonlySet<string>;
}

const modeOf = (phones: Pick<RecordOf<'phones'>, 'on' | 'forChips'> | undefined): PhoneMode =>
  !phones?.on ? 'off' : phones.forChips ? 'chips' : 'points';

/** What the phones will play for once these facts are stored. */
export function modeAfter(crowd: Crowd, facts: readonly Fact[]): PhoneMode {
  const phones = facts.findLast((fact) => fact.kind === 'phones');
  return phones ? modeOf(phones) : crowd.mode;
}

export function crowdFrom(unsorted: readonly EveningRecord[]): Crowd {
  const records = unsorted.toSorted(byId);
  const [phones] = unsuperseded(ofKind(records, 'phones'));
  const codes = ofKind(records, 'code');
  const standing = unsuperseded(codes);
  const marks = Map.groupBy(ofKind(records, 'player-mark'), ({ player }) => player);
  const players = ofKind(records, 'player').map(({ player: id, number, name }): Player => {
    const theirs = marks.get(id)?.map(({ mark }) => mark) ?? [];
    return { id, number, name, mark: theirs.includes('removed') ? 'removed' : (theirs[0] ?? null) };
  });
  return {
    records,
    mode: modeOf(phones),
    needsCodes: phones?.needsCodes ?? false,
    wifi: phones?.wifi ?? null,
    players: new Map(players.map((player) => [player.id, player])),
    codes: new Map(standing.map(({ code, guest }) => [code, guest])),
    codeByGuest: new Map(standing.toReversed().map(({ code, guest }) => [guest, code])),
    typed: new Set(codes.flatMap(({ guest, isTyped }) => (isTyped ? guest : []))),
  };
}

declare module '../../core/evening.ts' {
  interface DerivedParts {
    readonly crowd: Crowd;
  }
}

export function crowdWith(crowd: Crowd, records: readonly EveningRecord[]): Crowd {
  const added = records.filter(({ kind }) => CROWD_KINDS.some((each) => each === kind));
  return added.length > 0 ? crowdFrom([...crowd.records, ...added]) : crowd;
}

export const nameForTheRoom = (player: Player): string =>
  player.mark === 'accepted' ? player.name : standIn('Player', player.number);

/** A card has a code only if somebody will scan it: its guest, or a volunteer. */
export const cardsHaveCodes = (evening: Evening): boolean =>
  evening.crowd.mode !== 'off' || staffAtWork(evening).some(({ job }) => job !== 'screen');

export const codeOf = ({ crowd }: { readonly crowd: Crowd }, guest: string): string | null =>
  crowd.codeByGuest.get(guest) ?? null;

export function stateOf(guests: GuestBook, guest: Guest): OwnView['state'] {
  if (guest.removed) return 'removed';
  if (guest.role !== 'unconfirmed') return 'confirmed';
  return guests.row(guest.id)?.presence === 'expected' ? 'waiting' : 'unconfirmed';
}

export const isLetIn = (guests: GuestBook, guest: Guest): boolean =>
  ['confirmed', 'unconfirmed'].includes(stateOf(guests, guest));

export function phonesView({
  crowd: { mode, needsCodes, typed },
  guests,
}: Evening): PhonesView | null {
  if (mode === 'off') return null;
  const waiting = [...typed].filter((id) => {
    const row = guests.row(id);
    return row?.role === 'unconfirmed' && isListed(row);
  });
  return { mode, needsCodes, waiting: waiting.length };
}
