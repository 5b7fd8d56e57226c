// Who plays along by phone, as the records have it.
import type { WiFi } from '../../contract/crowd/views.ts';
import { unsuperseded } from '../../core/records/precedence.ts';
import { byId, ofKind, type EveningRecord } from '../../core/records/record.ts';
import { CROWD_KINDS } from './records.ts';

/** Somebody who has typed a name. */
export interface Player {
  readonly id: string;
  readonly number: number;
  readonly name: string;
  readonly mark: 'accepted' | 'removed' | null;
}

export interface Crowd {
  readonly records: readonly EveningRecord[];
  readonly on: boolean;
  readonly wifi: WiFi | null;
  readonly players: ReadonlyMap<string, Player>;
  /** Each that has not been replaced, with its guest. Two laptops can give one guest a code each. */
  readonly codes: ReadonlyMap<string, string>;
}

export function crowdFrom(unsorted: readonly EveningRecord[]): Crowd {
  const records = unsorted.toSorted(byId);
  const [{ on, wifi } = { on: false, wifi: null }] = unsuperseded(ofKind(records, 'phones'));
  const marks = Map.groupBy(ofKind(records, 'player-mark'), ({ player }) => player);
  const players = ofKind(records, 'player').map(({ player: id, number, name }): Player => {
    const theirs = marks.get(id)?.map(({ mark }) => mark) ?? [];
    return { id, number, name, mark: theirs.includes('removed') ? 'removed' : (theirs[0] ?? null) };
  });
  return {
    records,
    on,
    wifi,
    players: new Map(players.map((player) => [player.id, player])),
    codes: new Map(unsuperseded(ofKind(records, 'code')).map(({ code, guest }) => [code, guest])),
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

export const standInFor = ({ number }: Player): string => `Player ${number}`;

export const nameForTheRoom = (player: Player): string =>
  player.mark === 'accepted' ? player.name : standInFor(player);

export function codeOf({ crowd }: { readonly crowd: Crowd }, guest: string): string | null {
  for (const [code, theirs] of crowd.codes) if (theirs === guest) return code;
  return null;
}

export const namesWaiting = ({ players }: Crowd): number =>
  [...players.values()].filter(({ mark }) => !mark).length;
