import type { PhoneRequest } from '../../contract/crowd/phone-requests.ts';
import type { PhoneTable } from '../../contract/crowd/phone-views.ts';
import type { World } from '../../core/world.ts';
import type { PhoneHost } from '../phones/phone-host.ts';

/** Taps some of the made-up guests' phones, which send what real ones send. */
export function playAlong(
  host: PhoneHost,
  table: PhoneTable,
  codes: readonly string[],
  { randomBelow }: World,
): void {
  const { vote, number, boxes } = table;
  const total = boxes.flatMap(({ hands }) => hands).find(({ toPlay }) => toPlay)?.total ?? 0;
  function tap(): PhoneRequest {
    if (!vote) return { type: 'back', table: number, box: 1 + randomBelow(boxes.length) };
    const cautious = total + randomBelow(5) < 18 ? 'hit' : 'stand';
    const move = (randomBelow(5) === 0 && vote.moves[randomBelow(vote.moves.length)]) || cautious;
    return { type: 'vote', table: number, key: vote.key, move };
  }
  const tapping = codes.filter(() => randomBelow(4) === 0);
  void host.hearPhones(
    tapping.flatMap((secret) =>
      [{ type: 'hello', secret } as const, tap(), null].map((request) => ({
        connection: secret,
        request,
      })),
    ),
  );
}
