<script setup lang="ts" generic="Tab extends string">
defineProps<{ tabs: Partial<Record<Tab, string>> }>();

const tab = defineModel<Tab>({ required: true });
</script>

<template>
  <nav>
    <button
      v-for="(name, each) in tabs"
      :key="each"
      :aria-current="tab === each ? 'page' : undefined"
      @click="tab = each as Tab"
    >
      {{ name }}
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  grid-area: tabs;
  border-top: 1px solid var(--brass-line);
  font-size: var(--bar-size);
}
button {
  position: relative;
  flex: 1 1 0;
  min-width: min-content;
  min-height: max(var(--tap), 2.8em);
  padding: 0 0.2em;
  outline-offset: -3px;
  color: var(--mist);
}
[aria-current] {
  color: var(--brass);
  font-weight: 700;
}
[aria-current]::before {
  position: absolute;
  inset: 0 28% auto;
  height: 3px;
  border-radius: 0 0 3px 3px;
  background: var(--brass);
  content: '';
}
@media (orientation: landscape) and (min-width: 480px) {
  nav {
    flex-direction: column;
    border-top: 0;
    border-right: 1px solid var(--brass-line);
  }
  button {
    min-width: 4.6em;
    min-height: 0;
  }
  [aria-current]::before {
    inset: 28% 0 28% auto;
    width: 3px;
    height: auto;
    border-radius: 3px 0 0 3px;
  }
}
</style>
