// The last few ballots are kept, so that the best play can name the hand that it is about.
import { computed, shallowRef, watch } from 'vue';
import { own, room } from '../../connection.ts';
import { ballotAt, verdictWords, type SeenBallot } from './ballot.ts';

const KEPT = 3;

const seen = shallowRef<readonly SeenBallot[]>([]);

watch(
  [room, own],
  ([view, guest]) => {
    const ballot = view?.table && ballotAt(view.table);
    if (!ballot) return;
    const earlier = seen.value.filter(({ key }) => key !== ballot.key);
    const vote = guest?.vote ?? seen.value.find(({ key }) => key === ballot.key)?.vote ?? null;
    seen.value = [{ ...ballot, vote }, ...earlier].slice(0, KEPT);
  },
  { immediate: true },
);

/** An earlier round's verdict would be taken for one on the same guest's new hand. */
export const latestVerdict = computed(() =>
  verdictWords(
    room.value?.verdict ?? null,
    seen.value.filter(({ round }) => round === room.value?.table?.round),
  ),
);
