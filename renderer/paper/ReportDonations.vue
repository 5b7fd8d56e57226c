<script setup lang="ts">
import { money } from '../../electron/contract/money.ts';
import {
  boughtWords,
  differenceWords,
  type TreasurerLine,
  type TreasurerPaper,
} from '../../electron/contract/views/donations.ts';

const { paper } = defineProps<{ paper: TreasurerPaper }>();

const time = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });
const COLUMNS = { cash: 'Cash', card: 'Card', pledged: 'Owed' } as const;
const owed = paper.lines.filter(({ status }) => status === 'Still owed');
const entries = paper.lines.filter(({ number }) => number !== null);
const from = ({ donor }: TreasurerLine): string =>
  donor ? `${donor.name} (${donor.number})` : 'Nobody in particular';
</script>

<template>
  <section class="donations">
    <h2>
      Cashing up
      <small v-if="paper.opening > 0"
        >beside an opening amount of {{ money(paper.opening, paper.currency) }}</small
      >
    </h2>
    <table v-if="paper.boxes.length > 0">
      <thead>
        <tr>
          <th class="words">Laptop</th>
          <th v-for="words in COLUMNS" :key="words">{{ words }}</th>
          <th>Counted cash</th>
          <th>Difference</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(box, at) in paper.boxes" :key="at">
          <td class="words strong">
            {{ box.laptop
            }}{{
              box.currency.code === paper.currency.code
                ? ''
                : `, in ${box.currency.code}: not in the total`
            }}
          </td>
          <td v-for="(_, key) in COLUMNS" :key>{{ money(box[key], box.currency) }}</td>
          <td>{{ box.counted === null ? 'Not counted' : money(box.counted, box.currency) }}</td>
          <td class="strong">{{ differenceWords(box) }}</td>
        </tr>
      </tbody>
    </table>
    <template v-if="owed.length > 0">
      <h2>
        Pledges still owed <small>{{ money(paper.pledged, paper.currency) }} in all</small>
      </h2>
      <table>
        <tbody>
          <tr v-for="line in owed" :key="line.number ?? 0">
            <td class="rank">{{ line.number }}</td>
            <td class="words strong">{{ from(line) }}</td>
            <td class="strong">{{ money(line.amount, line.currency) }}</td>
          </tr>
        </tbody>
      </table>
    </template>
    <h2>Donations <small>every entry and reversal</small></h2>
    <table v-if="entries.length > 0">
      <thead>
        <tr>
          <th class="rank">No.</th>
          <th>Time</th>
          <th class="words">From</th>
          <th class="words">Entry</th>
          <th v-for="words in COLUMNS" :key="words">{{ words }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(line, at) in entries" :key="at">
          <td class="rank">{{ line.number }}</td>
          <td>{{ time.format(line.at) }}</td>
          <td class="words strong">{{ from(line) }}</td>
          <td class="words">
            {{ [line.entry, boughtWords(line)].filter(Boolean).join(', for ') }}
          </td>
          <td v-for="(_, key) in COLUMNS" :key>
            {{ line[key] ? money(line[key], line.currency) : '' }}
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else>None was recorded.</p>
  </section>
</template>

<style scoped src="./tables.css" />

<style scoped>
.donations {
  break-before: page;
}
</style>
