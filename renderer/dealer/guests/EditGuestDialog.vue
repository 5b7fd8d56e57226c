<script setup lang="ts">
import { Merge, UserCheck, UserX } from '@lucide/vue';
import { computed, ref } from 'vue';
import { counted } from '../../../electron/contract/figures.ts';
import type { Standing } from '../../../electron/contract/guests/standings.ts';
import type { Action } from '../../../electron/contract/requests.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import { pickChanges } from '../controls/changed-fields.ts';
import ChoiceRow from '../controls/ChoiceRow.vue';
import { useSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import TickBox from '../controls/TickBox.vue';
import { askToConfirm } from '../dialogs/confirm.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useDialogs } from '../stores/dialogs.ts';
import PickGuestDialog from './PickGuestDialog.vue';

const { guest } = defineProps<{ guest: Standing }>();

const ON_THE_PROJECTOR = { own: 'Their name', other: 'Another name', hidden: 'Only their number' };

const dialogs = useDialogs();
const { refusal, submit } = useSubmission();
const name = ref(guest.name);
const team = ref(guest.team ?? '');
const { answer: party } = useAnswer(() => ({ type: 'party', guest: guest.id }));
const storedNote = computed(() => party.value?.find(({ id }) => id === guest.id)?.doorNote);
const typedNote = ref<string>();
const isStaff = ref(guest.role === 'staff');
const otherName = ref(guest.projectorName ?? '');
const shown = ref<keyof typeof ON_THE_PROJECTOR>(
  guest.projectorName ? 'other' : guest.projectorName === null ? 'own' : 'hidden',
);

/** Whatever has been typed is saved first, whichever button is pressed. */
async function save(then?: Action): Promise<void> {
  const projectorName = { own: null, other: otherName.value || ' ', hidden: '' }[shown.value];
  const role = isStaff.value ? ('staff' as const) : null;
  const now = { name: name.value, team: team.value.trim() || null, projectorName, role };
  const noted = typedNote.value !== undefined && { doorNote: typedNote.value.trim() || null };
  // An unconfirmed guest stays so unless they are made staff: the Phones screen confirms them.
  const was = { ...guest, role: guest.role === 'staff' ? guest.role : null };
  const changes = { ...pickChanges<typeof now>(was, now), ...noted };
  const isSaved =
    Object.keys(changes).length === 0 ||
    (await submit({ type: 'edit-guest', guest: guest.id, changes }));
  if (isSaved && (!then || (await submit(then)))) dialogs.close();
}

function confirmMerge(duplicate: Standing): void {
  askToConfirm({
    title: `Make guests ${guest.number} and ${duplicate.number} one?`,
    detail: `${guest.name} keeps number ${guest.number}, and takes over everything that ${duplicate.name} has won, lost or been given, but for the second ${counted(duplicate.startingChips, 'starting chip')}. This cannot be undone.`,
    yes: 'Merge them',
    no: 'Keep both',
    action: { type: 'merge-guests', guest: guest.id, duplicate: duplicate.id },
  });
}

function findDuplicate(): void {
  dialogs.open(PickGuestDialog, {
    title: `Who else is ${guest.name}?`,
    detail: `Pick the duplicate. It is merged into guest ${guest.number}.`,
    start: guest.name.split(' ')[0],
    except: guest.id,
    picked: confirmMerge,
  });
}
</script>

<template>
  <DialogFrame
    :refusal
    :title="guest.name"
    :detail="`Guest ${guest.number} keeps their number and their chips.`"
    :width="44"
  >
    <form @submit.prevent="save()">
      <TextField v-model="name" label="Name" data-first />
      <TextField v-model="team" label="Team" placeholder="None" />
      <div v-if="storedNote" class="across">
        <TextField
          label="Note for the door"
          :model-value="typedNote ?? storedNote"
          @update:model-value="typedNote = $event"
        />
      </div>
      <div class="projector">
        <p class="quiet">The projector shows</p>
        <ChoiceRow v-model="shown" label="The projector shows" :choices="ON_THE_PROJECTOR" />
        <TextField
          v-if="shown === 'other'"
          v-model="otherName"
          label="Name on the projector"
          hide-label
          placeholder="Name on the projector"
        />
      </div>
      <TickBox v-model="isStaff" class="staff across" label="Staff"
        >Staff: may play, but has no rank and wins no prize</TickBox
      >
      <footer>
        <BigButton
          v-if="guest.presence === 'here'"
          label="Mark as not here"
          note="Leaves them unranked"
          :icon="UserX"
          @click="save({ type: 'mark-guest', guest: guest.id, presence: 'expected' })"
        />
        <BigButton
          v-else
          :label="guest.presence === 'expected' ? 'Mark as here' : 'Bring back in'"
          :note="guest.presence === 'expected' ? 'Ranked without playing' : 'They have cashed out'"
          :icon="UserCheck"
          @click="save({ type: 'mark-guest', guest: guest.id, presence: 'here' })"
        />
        <BigButton label="Merge" note="a duplicate" :icon="Merge" @click="findDuplicate" />
        <BigButton type="submit" look="brass" label="Save" />
      </footer>
    </form>
  </DialogFrame>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: 3fr 2fr;
  gap: 0.9rem 0.8rem;
}

.projector,
footer {
  display: grid;
  grid-column: 1 / -1;
  gap: 0.4rem;
  font-size: 1.05rem;
}

.staff {
  padding: 0;
  font-size: 1.15rem;
}

footer {
  --button-text: 1.2rem;

  grid-template-columns: 1.3fr 1fr 1fr;
  margin-top: 0.4rem;
}
</style>
