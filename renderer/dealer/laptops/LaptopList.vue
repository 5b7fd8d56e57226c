<script setup lang="ts">
import { Check, CircleAlert, CircleCheck, RefreshCw, TriangleAlert, WifiOff } from '@lucide/vue';
import { counted, figure } from '../../../electron/contract/figures.ts';
import type {
  LaptopRow,
  LaptopsPage,
  LinkState,
} from '../../../electron/contract/laptops/views.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import SavedField from '../controls/SavedField.vue';
import { parseAmount } from '../../ui/typed-amount.ts';
import DecisionList from '../decisions/DecisionList.vue';
import { askToConfirm } from '../dialogs/confirm.ts';
import { useScreen } from '../stores/screen.ts';
import { JOB_ICONS } from './job-words.ts';

defineProps<{ page: LaptopsPage; link: LinkState; line: string; isHub: boolean }>();

const STATES = {
  this: [Check, 'This laptop'],
  'up-to-date': [Check, 'Up to date'],
  'catching-up': [RefreshCw, 'Catching up'],
  differs: [TriangleAlert, 'Differs'],
  'not-saving': [TriangleAlert, 'Cannot save'],
  'signed-off': [Check, 'Signed off'],
  silent: [WifiOff, 'Not answering'],
} as const;

const client = useClient();

function lastHeardWords({ state, secondsSilent: seconds }: LaptopRow): string {
  if (state !== 'silent') return state === 'this' ? '' : 'Just now';
  if (seconds === null) return 'Not yet';
  return `${seconds < 120 ? counted(seconds, 'second') : counted(Math.floor(seconds / 60), 'minute')} ago`;
}

const reclaim = ({ id: laptop, name, holds }: LaptopRow): void =>
  askToConfirm({
    title: `Reclaim ${name}’s guests?`,
    detail: `${counted(holds, 'guest')} can then play elsewhere. If ${name} is still dealing to them, they could be overdrawn.`,
    yes: 'Reclaim them',
    no: 'Wait',
    action: { type: 'reclaim-guests', laptop },
  });

const remove = ({ id: laptop, name }: LaptopRow): void =>
  askToConfirm({
    title: `Remove ${name}?`,
    detail: `All that it has sent is kept, and its guests can play elsewhere. Nobody waits for it any more, so what ${name} has not sent counts only if it joins again.`,
    yes: 'Remove it',
    no: 'Keep it',
    action: { type: 'remove-laptop', laptop },
  });
</script>

<template>
  <section class="form-panel" aria-label="Laptops">
    <h2 class="display">The laptops</h2>
    <p
      class="line flex-row spaced"
      :class="{ 'rose-text': link !== 'linked' && link !== 'catching-up' }"
      role="status"
    >
      <component
        :is="link === 'linked' ? CircleCheck : link === 'catching-up' ? RefreshCw : CircleAlert"
      />{{ line }}
    </p>
    <div class="scrolls takes-the-rest" tabindex="0">
      <DecisionList v-if="isHub" class="decisions" />
      <table class="ruled small-buttons">
        <thead>
          <tr>
            <th>Laptop</th>
            <th>State</th>
            <th>Last heard</th>
            <th>Guests held</th>
            <td />
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in page.laptops" :key="row.id">
            <th scope="row">
              <span class="flex-row spaced">
                <component :is="JOB_ICONS[row.job]" class="brass-text" />
                <b class="item-title">{{ row.name }}</b>
                <small v-if="row.isHub" class="hub brass-plate">Hub</small>
              </span>
            </th>
            <td>
              <span
                class="flex-row spaced"
                :class="{ 'rose-text': ['silent', 'differs', 'not-saving'].includes(row.state) }"
              >
                <component :is="STATES[row.state][0]" />{{ STATES[row.state][1] }}
              </span>
            </td>
            <td class="quiet">{{ lastHeardWords(row) }}</td>
            <td class="quiet">{{ figure(row.holds) }}</td>
            <td class="actions">
              <div v-if="isHub && row.state !== 'this'" class="flex-row spaced">
                <BigButton
                  v-if="row.state === 'silent' && row.holds > 0"
                  label="Reclaim"
                  @click="reclaim(row)"
                />
                <BigButton label="Remove" look="quiet" @click="remove(row)" />
              </div>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <button
      v-if="page.overdrawn > 0 && isHub"
      class="link rose-text item-title"
      @click="useScreen().go('Guests')"
    >
      {{ counted(page.overdrawn, 'guest') }} overdrawn: adjust their chips under Guests
    </button>
    <footer v-if="isHub" class="grid-row spaced">
      <p class="quiet">
        A guest’s chips are held by one laptop at a time. A table that is cut off can seat one
        anyway, who may then lose this many.
      </p>
      <SavedField
        label="Cap when seated anyway"
        :stored="figure(page.cap)"
        :save="(typed) => client.send({ type: 'set-cap', chips: parseAmount(typed) })"
      />
    </footer>
  </section>
</template>

<style scoped>
.line {
  font-size: 1.2rem;
  font-weight: 600;
}

.decisions {
  margin-bottom: 1rem;
}
.ruled :is(th, td) {
  padding-inline: 0.6rem;
  white-space: nowrap;
}
.ruled tbody :is(th, td) {
  height: 3.4rem;
  padding-block: 0;
}
.ruled thead td {
  border-color: var(--brass-faint);
}
.ruled {
  --button-height: 2.6rem;
}
.hub {
  padding: 0.05rem 0.45rem 0.1rem;
  border-radius: 0.4rem;
  font-weight: 700;
}
.actions > div {
  justify-content: end;
}
footer {
  grid-template-columns: minmax(0, 1fr) 12rem;
  align-items: end;
}
</style>
