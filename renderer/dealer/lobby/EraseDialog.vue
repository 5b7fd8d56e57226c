<script setup lang="ts">
import { CircleCheck, EyeOff, Trash2 } from '@lucide/vue';
import { ref } from 'vue';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useFeatures } from '../feature.ts';
import { useDialogs } from '../stores/dialogs.ts';

const { evening } = defineProps<{ evening: string; title: string }>();

const dialogs = useDialogs();
const refusal = ref<string | null>(null);
const working = ref(false);
const warnings = useFeatures().flatMap(({ eraseWarning }) => eraseWarning ?? []);
/** The report's first line says what was done, and each other a place that was not reached. */
const report = ref<string[]>();

async function erase(type: 'erase-names' | 'delete-evening'): Promise<void> {
  working.value = true;
  const reply = await useClient().sendQuietly({ type, evening });
  working.value = false;
  refusal.value = reply.ok ? null : reply.refusal.message;
  if (reply.ok) report.value = reply.value?.split('\n');
}
</script>

<template>
  <DialogFrame v-if="report" :title detail="This cannot be taken back." :width="46">
    <p class="flex-row spaced item-title" role="status">
      <CircleCheck class="brass-text" />{{ report[0] }}
    </p>
    <section aria-label="Not reached">
      <h3 class="heading">Not reached, so yours to see to</h3>
      <ul>
        <li v-for="line in report.slice(1)" :key="line">{{ line }}</li>
      </ul>
    </section>
    <BigButton look="brass" label="Done" data-first @click="dialogs.close" />
  </DialogFrame>
  <DialogFrame
    v-else
    :refusal
    :title="`Erase ${title}?`"
    detail="Either is for good, and reaches every backup that the app made, here and in your second folder, and any laptop that joined it. A damaged copy that cannot be edited is deleted."
    :width="46"
  >
    <component :is="warning" v-for="(warning, index) in warnings" :key="index" :evening :title />
    <BigButton
      look="claret"
      :icon="EyeOff"
      label="Erase the names"
      note="Guests become numbers, and notes go. The totals and the evening’s own name stay"
      :barred="working"
      @click="erase('erase-names')"
    />
    <BigButton
      look="claret"
      :icon="Trash2"
      label="Delete the evening"
      note="Its guests, chips and history all go"
      :barred="working"
      @click="erase('delete-evening')"
    />
    <BigButton label="Keep it" data-first :barred="working" @click="dialogs.close" />
  </DialogFrame>
</template>

<style scoped>
h3 {
  margin: 0.5rem 0;
}
li {
  padding: 0.5rem 0;
  border-top: 1px solid var(--night-lit);
  font-size: 1.15rem;
  overflow-wrap: anywhere;
}
</style>
