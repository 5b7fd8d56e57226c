<script setup lang="ts">
import { v7 } from 'uuid';
import type { Action } from '../../../electron/contract/requests.ts';
import type { StaffView } from '../../../electron/contract/staff/views.ts';
import { FeatureSlot } from '../../ui/feature-slot.ts';
import ChipsSheet from '../cashier/ChipsSheet.vue';
import { enter } from '../connection.ts';
import CodeSheet from './CodeSheet.vue';
import MatchSheet from './MatchSheet.vue';
import NameSheet from './NameSheet.vue';
import type { Sheet } from './sheet.ts';
import { GUESTS } from './words.ts';

defineProps<{ view: StaffView; sheet: Sheet }>();
const emit = defineEmits<{ close: []; finish: [guest: string] }>();

function finish(guest: string): void {
  emit('close');
  emit('finish', guest);
}

async function submit(action: Action & { guest: string }, words: string): Promise<void> {
  if ((await enter(action, words)) !== 'refused') finish(action.guest);
}

const addWalkIn = (name: string, beside?: string): Promise<void> =>
  submit({ type: 'check-in-walk-in', guest: v7(), name, beside }, GUESTS.added(name));

const giveName = (guest: string, name: string): Promise<void> =>
  submit({ type: 'name-guest', guest, name }, GUESTS.named(name));
</script>

<template>
  <NameSheet
    v-if="sheet.kind === 'walk-in'"
    :heading="sheet.beside ? GUESTS.plusOne : GUESTS.walkIn"
    :initial="sheet.name"
    :verb="GUESTS.add"
    @name="addWalkIn($event, sheet.beside)"
    @close="emit('close')"
  />
  <NameSheet
    v-else-if="sheet.kind === 'name'"
    :heading="sheet.guest.name"
    initial=""
    :verb="GUESTS.saveName"
    @name="giveName(sheet.guest.id, $event)"
    @close="emit('close')"
  />
  <MatchSheet
    v-else-if="sheet.kind === 'match'"
    :typed="sheet.guest"
    @match="
      submit(
        { type: 'match-name', typed: sheet.guest.id, guest: $event.id },
        GUESTS.matched(sheet.guest.name, $event.name),
      )
    "
    @close="emit('close')"
  />
  <CodeSheet v-else-if="sheet.kind === 'code'" :guest="sheet.guest" @close="emit('close')" />
  <ChipsSheet
    v-else-if="sheet.kind === 'chips'"
    :guest="sheet.guest"
    :entries="sheet.entries"
    :starting-chips="view.startingChips ?? 0"
    @entry="submit"
    @close="emit('close')"
  />
  <FeatureSlot
    v-else-if="sheet.kind === 'feature'"
    :drawn="sheet.draw(view)"
    @sent="emit('finish', sheet.guest.id)"
    @close="emit('close')"
  />
</template>
