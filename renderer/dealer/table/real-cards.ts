import pLimit from 'p-limit';
import type { Card, Rank, Suit } from '../../../electron/contract/table/felt-view.ts';
import { useClient } from '../client.ts';

export const RANKS = [...'A23456789TJQK'] as Rank[];

/** 1 is no key, so that a dealer who types "10" gets a ten and no ace. */
export const rankOfKey = (key: string): Rank | undefined =>
  key === '0' ? 'T' : RANKS.find((rank) => rank === key.toUpperCase());

/** A typist who has not seen that the last card is in goes on for about this long. */
const RUN_ON_MS = 1200;
let typedAt = -Infinity;

export const hasJustTyped = (): boolean => performance.now() - typedAt < RUN_ON_MS;

export function noteTyping(typing: boolean): void {
  typedAt = typing ? performance.now() : -Infinity;
}

const oneAtATime = pLimit(1);

/** Cards are sent in turn, each answering the view that the last left, so a fast typist loses none. */
export function keyCard(rank: Rank, suit: Suit | null = null): void {
  const client = useClient();
  const card: Card = `${rank}${suit ?? 'X'}`;
  void oneAtATime(async () => {
    const wanted = client.evening?.felt?.wanted;
    if (wanted && wanted.kind !== 'peek') await client.send({ type: 'card', card });
  });
}
