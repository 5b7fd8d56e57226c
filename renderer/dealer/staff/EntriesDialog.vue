<script setup lang="ts">
import { ref } from 'vue';
import { staffName, type StaffRow } from '../../../electron/contract/staff/views.ts';
import { useAnswer } from '../controls/answer.ts';
import ShowMore from '../controls/ShowMore.vue';
import { formatTime } from '../controls/times.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';

const { device } = defineProps<{ device: StaffRow }>();

const limit = ref(100);
const { answer: entries } = useAnswer(() => ({
  type: 'staff-entries',
  device: device.id,
  limit: limit.value,
}));
</script>

<template>
  <DialogFrame
    :title="staffName(device)"
    detail="The newest is first. To reverse an entry, find the guest under Cashier."
    :width="48"
  >
    <div class="entries scrolls" tabindex="0">
      <table class="ruled">
        <tbody>
          <tr v-for="{ id, at, words } in entries?.rows" :key="id">
            <td class="time">{{ formatTime(at) }}</td>
            <td>{{ words }}</td>
          </tr>
        </tbody>
      </table>
      <p v-if="entries?.rows.length === 0" class="nothing-yet">Nothing yet.</p>
      <ShowMore v-if="entries?.more" v-model="limit" />
    </div>
  </DialogFrame>
</template>

<style scoped>
.entries {
  height: 24rem;
}
</style>
