<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { ref } from 'vue';
import type { RoomView } from '../../../electron/contract/crowd/phone-views.ts';
import { follow } from '../connection.ts';
import BottomSheet from '../../handheld/BottomSheet.vue';
import { m } from '../../ui/messages.ts';

defineProps<{ room: RoomView }>();

const isOpen = ref(false);

function choose(table: number): void {
  follow(table);
  isOpen.value = false;
}
</script>

<template>
  <button
    class="opener"
    :aria-label="
      room.table ? m.phone_tables_change({ table: room.table.number }) : m.phone_tables_choose()
    "
    aria-haspopup="dialog"
    @click="isOpen = true"
  >
    <span class="face">
      <small class="quiet">{{ m.phone_tables_label() }}</small>
      <b class="centred-row">{{ room.table?.number }}<ChevronDown aria-hidden="true" /></b>
    </span>
  </button>
  <BottomSheet v-if="isOpen" :heading="m.phone_tables_choose()" @close="isOpen = false">
    <div class="sheet-choices">
      <button
        v-for="table in room.tables"
        :key="table"
        class="button"
        :aria-pressed="table === room.table?.number"
        @click="choose(table)"
      >
        {{ m.phone_table_name({ number: table }) }}
        <small>{{
          table === room.chipsTable ? m.phone_tables_for_chips() : m.phone_tables_for_points()
        }}</small>
      </button>
    </div>
  </BottomSheet>
</template>

<style scoped>
.opener {
  flex: none;
}
.face {
  display: grid;
  padding: 0.2em 0.45em;
  border: 1px solid var(--brass-line);
  border-radius: 0.5em;
  line-height: 1;
}
.face small {
  font-size: max(11px, 0.68em);
}
</style>
