<script setup lang="ts">
import { FileDown } from '@lucide/vue';
import { money, sameCurrency } from '../../../electron/contract/money.ts';
import {
  differenceWords,
  type FundraisingView,
} from '../../../electron/contract/views/donations.ts';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import MoneyField from './MoneyField.vue';

const { cause } = defineProps<{ cause: FundraisingView; evening: string }>();

const client = useClient();
const { answer: boxes } = useAnswer(() => ({ type: 'cashing-up' }));
const FIGURES = {
  opening: 'Opening amount',
  cash: 'Cash',
  card: 'Card',
  pledged: 'Pledges still owed',
} as const;

async function count(laptop: number, amount: number | null): Promise<void> {
  if (amount !== null) await client.send({ type: 'count-cash', laptop, amount });
}
</script>

<template>
  <section class="form-panel" aria-label="Cashing up">
    <dl class="equal-columns">
      <div v-for="(words, key) in FIGURES" :key>
        <dt class="quiet">{{ words }}</dt>
        <dd class="one-line">{{ money(cause[key], cause.currency) }}</dd>
      </div>
    </dl>
    <div class="scrolls">
      <table class="ruled">
        <thead>
          <tr>
            <th>Laptop</th>
            <th class="amount">Card</th>
            <th class="amount">Still owed</th>
            <th class="amount">Cash</th>
            <th class="amount">Counted cash</th>
            <th class="amount">Difference</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="box in boxes" :key="`${box.laptop} ${box.currency.code}`">
            <td>
              {{
                box.laptop === client.evening?.tableNumber ? `${box.laptop}, this one` : box.laptop
              }}
              <small v-if="!sameCurrency(box.currency, cause.currency)" class="rose-text"
                >in {{ box.currency.code }}, so not in the total</small
              >
            </td>
            <td v-for="key in ['card', 'pledged', 'cash'] as const" :key class="amount">
              {{ money(box[key], box.currency) }}
            </td>
            <td class="count">
              <MoneyField
                v-if="sameCurrency(box.currency, cause.currency)"
                :label="`Counted cash of laptop ${box.laptop}`"
                hide-label
                placeholder="Count it"
                :amount="box.counted"
                :currency="box.currency"
                :save="(amount) => count(box.laptop, amount)"
              />
            </td>
            <td class="amount" :class="box.counted === box.cash ? 'brass-text' : 'rose-text'">
              <b>{{ differenceWords(box) }}</b>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <footer class="flex-row spaced">
      <p class="quiet">
        Count each laptop’s cash without its float. A pledge that has been paid is cash or card
        where it was paid.
      </p>
      <BigButton
        look="brass"
        label="Save the treasurer’s list"
        :icon="FileDown"
        @click="
          client.run({ type: 'export-donations', evening, separator: client.view?.listSeparator })
        "
      />
    </footer>
  </section>
</template>

<style scoped>
dl div {
  padding: 0.7rem 1.1rem;
  border-radius: 0.6rem;
  background: var(--deep-felt);
  font-size: 1.15rem;
}
dd {
  font-size: 2.4rem;
  font-weight: 700;
}
.scrolls {
  flex: 1;
  min-height: 0;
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
  justify-content: space-between;
  font-size: 1.1rem;
}
footer button {
  flex: none;
}
</style>
