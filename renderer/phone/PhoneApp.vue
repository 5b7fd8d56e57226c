<script setup lang="ts">
import { BookOpen, Spade, User, WifiOff } from '@lucide/vue';
import { ref } from 'vue';
import { figure } from '../../electron/contract/figures.ts';
import { tableName } from '../../electron/contract/laptops/views.ts';
import ActionPanel from './ActionPanel.vue';
import { isConnected, notice, own, room } from './client.ts';
import OwnPage from './OwnPage.vue';
import RulesPage from './RulesPage.vue';
import TablePage from './TablePage.vue';

const PAGES = { Play: Spade, You: User, Rules: BookOpen };
const page = ref<keyof typeof PAGES>('Play');
</script>

<template>
  <div class="phone flex-column" :data-felt="room?.cloth">
    <header class="flex-row">
      <h1 class="display one-line" dir="auto">{{ room?.title ?? 'Seven Boxes' }}</h1>
      <p v-if="own?.name && !own.removed" class="points" aria-label="Your points">
        <b>{{ figure(own.points) }}</b> {{ own.points === 1 ? 'point' : 'points' }}
      </p>
    </header>
    <div role="status">
      <p v-if="!isConnected" class="band trouble centred-row">
        <WifiOff />{{ room ? 'Finding the table again. Stay on the Wi-Fi.' : 'Finding the table…' }}
      </p>
      <p v-else-if="own?.guest?.seat" class="band seat brass-plate">
        Box {{ own.guest.seat.box }} is yours{{
          room && room.tables.length > 1 ? `, at ${tableName(own.guest.seat.table)}` : ''
        }}
      </p>
    </div>
    <main class="flex-column">
      <div class="scroller stack" tabindex="0">
        <template v-if="room && own">
          <OwnPage v-if="page === 'You'" :room :own />
          <RulesPage v-else-if="page === 'Rules'" :table="room.table" />
          <TablePage v-else-if="room.table" :table="room.table" :tables="room.tables" :own />
          <p v-else class="plate">No table is dealing just now.</p>
        </template>
      </div>
      <p v-if="notice" class="band trouble" role="alert">{{ notice }}</p>
      <ActionPanel v-if="room && own && page === 'Play'" :room :own />
    </main>
    <nav class="side-by-side">
      <button
        v-for="(icon, name) in PAGES"
        :key="name"
        class="centred-row"
        :aria-current="page === name ? 'page' : undefined"
        @click="page = name"
      >
        <component :is="icon" aria-hidden="true" />{{ name }}
      </button>
    </nav>
  </div>
</template>

<style scoped>
.phone {
  max-width: 32rem;
  height: 100%;
  margin: 0 auto;
  background: radial-gradient(ellipse 120% 70% at 50% 35%, var(--felt), var(--deep-felt));
}
header {
  flex: none;
  justify-content: space-between;
  gap: 0.8rem;
  height: 2.8rem;
  padding: 0 0.8rem;
  border-bottom: 1px solid var(--brass-line);
  background: var(--night);
}
h1 {
  font-size: 1.15rem;
}
.points {
  white-space: nowrap;
}
.points b {
  color: var(--brass);
  font-size: 1.4rem;
}
.band {
  gap: 0.5rem;
  padding: 0.4rem 0.8rem;
  text-align: center;
}
.trouble {
  background: var(--claret);
}
.seat {
  font-size: 1.4rem;
  font-weight: 700;
}
main,
.scroller {
  flex: 1;
  min-height: 0;
}
.scroller {
  overflow-y: auto;
  padding: 0.6rem;
  outline-offset: -0.2rem;
}
nav {
  gap: 0;
  padding-bottom: env(safe-area-inset-bottom);
  border-top: 1px solid var(--brass-faint);
  background: var(--night);
}
nav button {
  gap: 0.4rem;
  border: 0;
  border-radius: 0;
  color: var(--mist);
}
nav [aria-current] {
  color: var(--brass);
  box-shadow: inset 0 0.2rem var(--brass);
}
</style>
