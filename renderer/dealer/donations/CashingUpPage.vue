<script setup lang="ts">
import { FileDown } from '@lucide/vue';
import { computed } from 'vue';
import {
  differenceWords,
  WAY_NAMES,
  waysInUse,
  type CashBox,
  type FundraisingView,
} from '../../../electron/contract/donations/views.ts';
import { money, sameCurrency } from '../../../electron/contract/money.ts';
import { staffName } from '../../../electron/contract/staff/views.ts';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import MoneyField from './MoneyField.vue';

const { cause } = defineProps<{ cause: FundraisingView; evening: string }>();

const client = useClient();
const { answer: boxes } = useAnswer(() => ({ type: 'cashing-up' }));
const ways = computed(() => waysInUse(boxes.value ?? []));
const figures = computed(() => [
  ['Opening amount', cause.opening] as const,
  ...ways.value.map((way) => [WAY_NAMES[way], cause[way]] as const),
  ['Pledges still owed', cause.pledged] as const,
]);
const columns = computed(
  () => [...ways.value.filter((way) => way !== 'cash'), 'pledged', 'cash'] as const,
);

function ownerWords({ laptop, volunteer }: CashBox): string {
  if (laptop === null) return 'Paid later';
  if (volunteer) return staffName({ volunteer, job: 'desk', number: laptop });
  return `Laptop ${laptop}${laptop === client.evening?.tableNumber ? ', this one' : ''}`;
}

async function saveCount({ laptop }: CashBox, amount: number | null): Promise<void> {
  if (laptop && amount !== null) await client.send({ type: 'count-cash', laptop, amount });
}
</script>

<template>
  <section class="form-panel" aria-label="Cashing up">
    <dl class="equal-columns">
      <div v-for="[words, amount] in figures" :key="words" class="inset">
        <dt class="quiet">{{ words }}</dt>
        <dd class="one-line">{{ money(amount, cause.currency) }}</dd>
      </div>
    </dl>
    <div class="scrolls takes-the-rest">
      <table class="ruled">
        <thead>
          <tr>
            <th>Cash box</th>
            <th v-for="key in columns" :key class="amount">
              {{ key === 'pledged' ? 'Still owed' : WAY_NAMES[key] }}
            </th>
            <th class="amount">Counted cash</th>
            <th class="amount">Difference</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="box in boxes" :key="`${box.laptop} ${box.currency.code}`">
            <td>
              {{ ownerWords(box) }}
              <small v-if="!sameCurrency(box.currency, cause.currency)" class="rose-text"
                >in {{ box.currency.code }}, so not in the total</small
              >
            </td>
            <td v-for="key in columns" :key class="amount">
              {{ money(box[key], box.currency) }}
            </td>
            <td class="count">
              <MoneyField
                v-if="box.laptop && sameCurrency(box.currency, cause.currency)"
                :label="`Counted cash of ${ownerWords(box)}`"
                hide-label
                placeholder="Count it"
                :amount="box.counted"
                :currency="box.currency"
                :save="(amount) => saveCount(box, amount)"
              />
            </td>
            <td class="amount" :class="box.counted === box.cash ? 'brass-text' : 'rose-text'">
              <b>{{ differenceWords(box) }}</b>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <footer class="spread-row spaced">
      <p class="quiet">
        Count each box’s cash without its float. A pledge that is paid after the count goes into no
        cash box.
      </p>
      <BigButton
        class="keeps-size"
        look="brass"
        label="Save the treasurer’s list"
        :icon="FileDown"
        @click="
          client.send({ type: 'export-donations', evening, separator: client.view?.listSeparator })
        "
      />
    </footer>
  </section>
</template>

<style scoped>
dl div {
  padding: 0.7rem 1.1rem;
  font-size: 1.15rem;
}
dd {
  font-size: 2.4rem;
  font-weight: 700;
}
.ruled .count {
  --field-height: 2.6rem;

  width: 13rem;
  padding-block: 0.3rem;
}
.count :deep(input) {
  width: 100%;
  text-align: right;
}
footer {
  font-size: 1.1rem;
}
</style>
