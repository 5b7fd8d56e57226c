<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import type { Cause, CauseChanges, Package } from '../../../electron/contract/donations/cause.ts';
import { MOST_PACKAGES } from '../../../electron/contract/donations/limits.ts';
import type { FundraisingView } from '../../../electron/contract/donations/views.ts';
import { figure } from '../../../electron/contract/figures.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import CaptionedChoice from '../controls/CaptionedChoice.vue';
import { liveFields, SHOWN_OR_HIDDEN } from '../controls/choices.ts';
import PickList from '../controls/PickList.vue';
import SavedField from '../controls/SavedField.vue';
import { parseAmount } from '../../ui/typed-amount.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { CURRENCIES } from './currencies.ts';
import MoneyField from './MoneyField.vue';
import SponsorsDialog from './SponsorsDialog.vue';

const { cause } = defineProps<{ cause: FundraisingView }>();

const PLEDGES = { false: 'Once paid', true: 'At once' };
const client = useClient();
const change = (changes: CauseChanges): Promise<void> =>
  client.send({ type: 'change-cause', cause: changes });
const fields = liveFields<Pick<Cause, 'countsPledges' | 'runningTotal'>>(() => cause, change);
const changePackage = (place: number, changes: Partial<Package> | null): Promise<void> =>
  change({ package: { place, changes } });
</script>

<template>
  <div class="cause equal-columns">
    <section class="form-panel" aria-label="The cause">
      <h2 class="display">The cause</h2>
      <div class="name field-and-button">
        <SavedField
          label="Name of the cause"
          :stored="cause.title"
          :save="(title) => change({ title })"
        />
        <BigButton
          :label="`Sponsors to thank${cause.sponsors.length > 0 ? ` (${cause.sponsors.length})` : ''}`"
          @click="useDialogs().open(SponsorsDialog, {})"
        />
      </div>
      <p v-if="cause.hasDonations" class="fixed quiet">
        The currency, {{ cause.currency.code }}, was fixed by the first donation.
      </p>
      <PickList
        v-else
        label="Currency"
        :choices="CURRENCIES"
        :model-value="cause.currency.code"
        @update:model-value="change({ currency: $event })"
      />
      <div class="equal-columns">
        <MoneyField
          label="Goal"
          placeholder="No goal"
          :amount="cause.goal"
          :currency="cause.currency"
          :save="(goal) => change({ goal: goal || null })"
        />
        <MoneyField
          label="Opening amount"
          placeholder="Ticket sales and sponsors"
          :amount="cause.opening || null"
          :currency="cause.currency"
          :save="(opening) => change({ opening: opening ?? 0 })"
        />
      </div>
      <SavedField
        label="Giving page, shown as a QR code"
        placeholder="Its web address, if it has one"
        :stored="cause.givingPage ?? ''"
        :save="(typed) => change({ givingPage: typed || null })"
      />
      <div class="equal-columns">
        <CaptionedChoice
          v-model="fields.countsPledges"
          label="Pledges count in the total"
          :choices="PLEDGES"
        />
        <CaptionedChoice
          v-model="fields.runningTotal"
          label="A small total on other scenes"
          :choices="SHOWN_OR_HIDDEN"
        />
      </div>
    </section>
    <section class="form-panel" aria-label="Packages">
      <h2 class="display">Packages</h2>
      <ul class="one-column">
        <li class="grid-row quiet" aria-hidden="true">
          <span>Amount, in {{ cause.currency.code }}</span
          ><span>Chips</span><span>Raffle tickets</span>
        </li>
        <li v-for="(each, index) in cause.packages" :key="index" class="grid-row">
          <MoneyField
            :label="`Amount of package ${index + 1}`"
            hide-label
            :amount="each.amount"
            :currency="cause.currency"
            :save="(amount) => changePackage(index, { amount: amount ?? 0 })"
          />
          <SavedField
            v-for="what in ['chips', 'tickets'] as const"
            :key="what"
            :label="`Package ${index + 1}’s ${what}`"
            hide-label
            inputmode="numeric"
            placeholder="None"
            :stored="each[what] ? figure(each[what]) : ''"
            :save="(typed) => changePackage(index, { [what]: typed ? parseAmount(typed) : 0 })"
          />
          <BigButton
            look="quiet"
            :icon="X"
            :aria-label="`Remove package ${index + 1}`"
            @click="changePackage(index, null)"
          />
        </li>
      </ul>
      <BigButton
        v-if="cause.packages.length < MOST_PACKAGES"
        label="Add a package"
        :icon="Plus"
        @click="changePackage(cause.packages.length, {})"
      />
      <p class="quiet at-foot">
        The law on giving chips or raffle tickets for money varies. Checking it is up to you.
      </p>
    </section>
  </div>
</template>

<style scoped>
.cause {
  --button-height: 2.9rem;
  --button-text: 1.15rem;
  --field-height: 2.9rem;
  --field-text: 1.2rem;

  gap: 0.7rem;
  font-size: 1.05rem;
}
.name {
  align-items: end;
}

.fixed {
  line-height: 2.5rem;
}
ul,
li {
  gap: 0.5rem;
}
li {
  grid-template-columns: repeat(3, minmax(0, 1fr)) 4rem;
}
</style>
