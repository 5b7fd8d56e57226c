<script setup lang="ts">
import {
  boughtWords,
  differenceWords,
  pledgeWords,
  WAY_NAMES,
  waysInUse,
  type CashBox,
  type Donor,
  type Takings,
} from '../../../electron/contract/donations/views.ts';
import type { TreasurerPaper } from '../../../electron/contract/exports/papers.ts';
import { counted } from '../../../electron/contract/figures.ts';
import { money, sameCurrency } from '../../../electron/contract/money.ts';
import { isolateName } from '../../ui/sentences.ts';
import ReportPage from '../ReportPage.vue';

const { paper } = defineProps<{ paper: TreasurerPaper }>();

const { money: takings, absent, uncounted, notGiven } = paper;
const { currency, boxes, lines, owed } = takings;
const timeFormat = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
});
const columns = [...waysInUse(lines), 'pledged'] as const;
const headingOf = (column: keyof Takings): string =>
  column === 'pledged' ? 'Owed' : WAY_NAMES[column];
const entries = lines.filter(({ number }) => number !== null);
const donorWords = (donor: Donor): string =>
  donor ? `${donor.name} (${donor.number ?? 'sponsor'})` : 'Nobody in particular';
const hasVolunteers = boxes.some(({ volunteer }) => volunteer !== null);
function boxWords({ laptop, volunteer }: CashBox): string {
  if (laptop === null) return 'Paid later';
  if (volunteer !== null) return `${isolateName(volunteer)} (device ${laptop})`;
  return hasVolunteers ? `Laptop ${laptop}` : String(laptop);
}
const notes = [
  absent > 0 && `${counted(absent, 'guest')} on the list did not come.`,
  uncounted.guests > 0 &&
    `${counted(uncounted.guests, 'guest')} took ${counted(uncounted.chips, 'chip')} to other games that were never counted back, and so count as lost.`,
  notGiven.length > 0 && `Prizes not given: ${notGiven.join('; ')}.`,
].filter(Boolean);
</script>

<template>
  <ReportPage :paper purpose="For the treasurer only">
    <h2>
      {{ money(takings.total, currency) }} raised
      <small>for {{ takings.title }}, {{ pledgeWords(takings) }}</small>
    </h2>
    <table>
      <thead>
        <tr>
          <th class="words">{{ hasVolunteers ? 'Cash box' : 'Laptop' }}</th>
          <th v-for="key in columns" :key>{{ headingOf(key) }}</th>
          <th>Counted cash</th>
          <th>Difference</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(box, index) in boxes" :key="index">
          <td class="words strong">
            {{ boxWords(box)
            }}{{
              sameCurrency(box.currency, currency)
                ? ''
                : `, in ${box.currency.code}: not in the total`
            }}
          </td>
          <td v-for="key in columns" :key>{{ money(box[key], box.currency) }}</td>
          <td>
            {{
              box.counted === null ? box.laptop && 'Not counted' : money(box.counted, box.currency)
            }}
          </td>
          <td class="strong">{{ differenceWords(box) }}</td>
        </tr>
      </tbody>
    </table>
    <p v-if="takings.opening > 0" class="note">
      The total includes an opening amount of {{ money(takings.opening, currency) }}.
    </p>

    <template v-if="owed.length > 0">
      <h2>
        Pledges still owed <small>{{ money(takings.pledged, currency) }} in all</small>
      </h2>
      <table>
        <tbody>
          <tr v-for="pledge in owed" :key="pledge.number">
            <td class="rank">{{ pledge.number }}</td>
            <td class="words strong">{{ donorWords(pledge.donor) }}</td>
            <td class="strong">
              <small v-if="pledge.owed < pledge.amount"
                >of {{ money(pledge.amount, pledge.currency) }} pledged</small
              >{{ money(pledge.owed, pledge.currency) }}
            </td>
          </tr>
        </tbody>
      </table>
    </template>

    <h2>Donations <small>every entry, payment, correction and reversal</small></h2>
    <table v-if="entries.length > 0">
      <thead>
        <tr>
          <th class="rank">No.</th>
          <th>Time</th>
          <th class="words">From</th>
          <th class="words">Entry</th>
          <th v-for="key in columns" :key>{{ headingOf(key) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(line, index) in entries" :key="index">
          <td class="rank">{{ line.number }}</td>
          <td>{{ timeFormat.format(line.at) }}</td>
          <td class="words strong">{{ donorWords(line.donor) }}</td>
          <td class="words">{{ [line.entry, boughtWords(line)].filter(Boolean).join(': ') }}</td>
          <td v-for="key in columns" :key>
            {{ line[key] ? money(line[key], line.currency) : '' }}
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else>None was recorded.</p>

    <template v-if="notes.length > 0">
      <h2>Also</h2>
      <p v-for="(words, index) in notes" :key="index" class="note">{{ words }}</p>
    </template>
  </ReportPage>
</template>

<style scoped src="../tables.css" />

<style scoped>
.note {
  margin-top: 2mm;
}
</style>
