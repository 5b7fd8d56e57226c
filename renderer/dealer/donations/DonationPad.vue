<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import type { Cause, Package } from '../../../electron/contract/donations/cause.ts';
import {
  boughtWords,
  WAY_NAMES,
  WAYS_TO_PAY,
  type WayToPay,
} from '../../../electron/contract/donations/views.ts';
import type { RequestRow } from '../../../electron/contract/donation-requests/views.ts';
import { money } from '../../../electron/contract/money.ts';
import type { Reply } from '../../../electron/contract/refusal.ts';
import { useDonationDraft, type DonationDraft } from '../../ui/donation-draft.ts';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import NumberPad from '../controls/NumberPad.vue';
import { printedKeyOf } from '../controls/printed-key.ts';
import RefusalLine from '../controls/RefusalLine.vue';
import TextField from '../controls/TextField.vue';
import TickBox from '../controls/TickBox.vue';
import type { NamedGuest } from '../feature.ts';
import { draftFor } from './request-draft.ts';
import { WAY_ICONS } from './way-icons.ts';

const { cause, giver, awaitGuest, packageIndex, request } = defineProps<{
  cause: Cause;
  /** The giver is `null` for nobody in particular, and `undefined` until one has been found. */
  giver: NamedGuest | null | undefined;
  /** A quick cashier's keys come before the guest has been found. */
  awaitGuest?: () => Promise<NamedGuest | null | undefined>;
  /** The pad opens with this package chosen, if its button has been pressed already. */
  packageIndex?: number;
  /** The pad opens with what the guest has asked for, and the donation settles their request. */
  request?: RequestRow;
}>();
const emit = defineEmits<{ sent: []; done: [words: string, isStillShown: boolean] }>();

const WAY_KEYS: Record<WayToPay, string> = {
  cash: 'C',
  card: 'D',
  pledge: 'P',
  transfer: 'B',
  cheque: 'Q',
};

const client = useClient();
const { answer: ticketObjection } = useAnswer(() => ({
  type: 'ticket-objection',
  guest: giver?.id,
}));
/** A package is sold without its tickets once they could win nothing. */
const trimTickets = (bought: Package, objection: string | null): Package =>
  objection ? { ...bought, tickets: 0 } : bought;

const { draft, doubts, outcome, clear } = useDonationDraft(() => cause);
Object.assign(draft, request ? draftFor(request, cause) : { choice: packageIndex ?? null });
const refusal = ref<string | null>(null);
watch(
  () => draft.typed,
  () => (draft.meant = null),
  { flush: 'sync' },
);
watch(draft, () => (refusal.value = null), { flush: 'sync' });

const pad = useTemplateRef('pad');
const focus = (): void => pad.value?.focus();
const focusOn = (label: string): Promise<void> =>
  nextTick(() => pad.value?.querySelector<HTMLElement>(`[aria-label="${label}"]`)?.focus());
const isGift = computed(() => draft.gift || giver === null);
const summary = computed(() => {
  const given = outcome.value;
  if (typeof given === 'string') return draft.typed.trim() && draft.choice === 'other' ? given : '';
  const amount = money(given.amount, cause.currency);
  if (isGift.value) return `${amount} as a gift`;
  const bought = boughtWords(trimTickets(given, ticketObjection.value));
  const why =
    given.tickets > 0 && ticketObjection.value ? `. No tickets: ${ticketObjection.value}` : '';
  return `${amount} ${bought ? `for ${bought}` : 'buys nothing'}${why}`;
});

/** Each guest's visit has a number, so that a late answer leaves the next guest's draft alone. */
let visit = 0;
let visitBeingSent = -1;

function start(): void {
  visit++;
  clear();
  focus();
}
defineExpose({ start });

async function submit(
  way: WayToPay,
  given: Package,
  { named, note, sponsor }: DonationDraft,
): Promise<Reply<string>> {
  const refuse = (message: string): Reply<never> => ({
    ok: false,
    refusal: { code: 'wrong-moment', message },
  });
  const donor = awaitGuest ? await awaitGuest() : giver;
  if (donor === undefined) return refuse('Find the guest first.');
  const asked =
    donor && given.tickets > 0 && (await client.ask({ type: 'ticket-objection', guest: donor.id }));
  const objection = asked && asked.ok ? asked.value : null;
  if (objection && given.chips === 0) return refuse(`No ticket can be sold: ${objection}.`);
  const bought = donor ? trimTickets(given, objection) : { ...given, chips: 0, tickets: 0 };
  const from = donor ? { guest: donor.id } : { guest: null, sponsor: sponsor.trim() || undefined };
  const terms = {
    ...from,
    ...bought,
    currency: cause.currency.code,
    way,
    named,
    note: note.trim(),
    request: request?.id,
  };
  const reply = await client.submit({ type: 'donate', ...terms });
  if (!reply.ok) return reply;
  const gave = `${donor?.name ?? from.sponsor ?? 'Somebody'} ${way === 'pledge' ? 'pledged' : 'gave'} ${money(given.amount, cause.currency)}`;
  const words = [gave, boughtWords(bought)].filter(Boolean).join(', for ');
  return { ok: true, value: `${words}.${objection ? ` No tickets: ${objection}.` : ''}` };
}

async function record(way: WayToPay): Promise<void> {
  const [thisVisit, given] = [visit, outcome.value];
  if (visitBeingSent === thisVisit) return;
  if (typeof given === 'string') return void (refusal.value = given);
  visitBeingSent = thisVisit;
  emit('sent');
  const reply = await submit(way, given, { ...draft });
  if (reply.ok) {
    if (thisVisit === visit) clear();
    emit('done', reply.value, thisVisit === visit);
  } else {
    refusal.value = `${money(given.amount, cause.currency)} is not recorded. ${reply.refusal.message}`;
    if (giver !== undefined && thisVisit === visit) focus();
  }
  if (visitBeingSent === thisVisit) visitBeingSent = -1;
}

function typeAmount(): void {
  draft.choice = 'other';
  void focusOn('Amount');
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = printedKeyOf(event);
  const keys: Record<string, () => unknown> =
    event.target instanceof HTMLInputElement
      ? { enter: focus }
      : {
          ...Object.fromEntries(
            cause.packages.map((_, index) => [index + 1, () => (draft.choice = index)]),
          ),
          ...Object.fromEntries(
            doubts.value.map((it, index) => [index + 1, () => (draft.meant = it)]),
          ),
          ...Object.fromEntries(
            WAYS_TO_PAY.map((way) => [WAY_KEYS[way].toLowerCase(), () => record(way)]),
          ),
          a: typeAmount,
          g: () => (draft.gift = !draft.gift),
          t: () => (draft.named = !draft.named),
          n: () => focusOn('Note'),
          s: () => focusOn('Sponsor’s name'),
        };
  if (!keys[key]) return;
  event.preventDefault();
  if (!event.repeat) keys[key]();
}
</script>

<template>
  <div ref="pad" class="donation one-column" tabindex="-1" data-first @keydown="onKey">
    <div v-if="draft.choice === 'other'" class="other">
      <div class="flex-column small-buttons">
        <TextField
          v-model="draft.typed"
          label="Amount"
          hide-label
          :placeholder="`How much, in ${cause.currency.code}?`"
          inputmode="none"
        />
        <div class="equal-columns" role="group" aria-label="Which amount?">
          <BigButton
            v-for="(amount, index) in doubts"
            :key="amount"
            look="ivory"
            :label="`${money(amount, cause.currency)}?`"
            :note="`Key ${index + 1}`"
            @click="((draft.meant = amount), focus())"
          />
        </div>
        <BigButton
          class="at-foot"
          label="Back to the packages"
          @click="((draft.choice = null), focus())"
        />
      </div>
      <NumberPad v-model="draft.typed" :extra="cause.currency.digits > 0 ? '.' : '00'" />
    </div>
    <div v-else class="packages equal-columns" :class="{ many: cause.packages.length > 3 }">
      <BigButton
        v-for="(each, index) in cause.packages"
        :key="index"
        :look="draft.choice === index ? 'ivory' : 'dark'"
        :aria-pressed="draft.choice === index"
        :label="money(each.amount, cause.currency)"
        :note="isGift ? null : boughtWords(trimTickets(each, ticketObjection)) || 'No tickets now'"
        :hint="String(index + 1)"
        @click="draft.choice = index"
      />
      <BigButton class="another" label="Another amount" hint="A" @click="typeAmount" />
    </div>
    <div class="equal-columns">
      <TextField
        v-if="giver === null"
        v-model="draft.sponsor"
        label="Sponsor’s name"
        hide-label
        placeholder="A sponsor’s name, if any (S)"
      />
      <TickBox v-else v-model="draft.gift" label="Buys nothing"
        >A gift that buys nothing<kbd>G</kbd></TickBox
      >
      <TickBox v-model="draft.named" label="Thank by name"
        >May be thanked by name<kbd>T</kbd></TickBox
      >
    </div>
    <TextField
      v-model="draft.note"
      label="Note"
      hide-label
      placeholder="A note, such as Gift Aid (N)"
    />
    <RefusalLine v-if="refusal" class="state" :message="refusal" />
    <p v-else class="state item-title one-line">{{ summary }}</p>
    <footer>
      <BigButton
        v-for="(key, way) in WAY_KEYS"
        :key
        :class="{ rare: way === 'transfer' || way === 'cheque' }"
        :look="way === 'transfer' || way === 'cheque' ? 'dark' : 'brass'"
        :label="WAY_NAMES[way]"
        :hint="key"
        :icon="way === 'transfer' || way === 'cheque' ? undefined : WAY_ICONS[way]"
        :barred="typeof outcome === 'string' || giver === undefined"
        @click="record(way)"
      />
    </footer>
  </div>
</template>

<style scoped>
.donation {
  --field-height: 2.6rem;
  --field-text: 1.15rem;

  grid-template-rows: minmax(12.5rem, 1fr);
  gap: 0.4rem;
  outline: none;
  font-size: 1.1rem;
}
.packages {
  --button-height: auto;
  --button-text: 2.4rem;
  --button-note: 1.1rem;
  --button-padding: 0.5rem;

  grid-template: minmax(0, 1fr) 3.2rem / none;
}
.packages > :not(.another) {
  grid-row: 1;
}
.another {
  --button-text: 1.25rem;

  grid-area: 2 / 1 / auto / span v-bind('Math.max(1, cause.packages.length)');
}
.many {
  --button-text: 1.7rem;
  --button-note: 0.95rem;
}
.other {
  --button-height: auto;
  --field-height: 3.6rem;
  --field-text: 1.7rem;

  display: grid;
  grid-template-columns: minmax(0, 1fr) 15rem;
  gap: 0.7rem;
}
.other > :first-child {
  gap: 0.5rem;
}
.other .equal-columns {
  --button-height: 3.8rem;
  --button-text: 1.45rem;
}
kbd {
  margin-left: auto;
  font-size: 0.9rem;
}
.state {
  min-height: 2.5rem;
  align-content: center;
  text-align: center;
}
footer {
  --button-height: auto;
  --button-text: 1.6rem;
  --button-padding: 0.5rem;
  display: grid;
  grid-auto-flow: column;
  grid-template: repeat(2, 2.3rem) / repeat(4, minmax(0, 1fr));
  gap: 0.3rem 0.5rem;
}

footer > :not(.rare) {
  grid-row: span 2;
}

.rare {
  --button-text: 1.05rem;
}
</style>
