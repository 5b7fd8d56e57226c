<script setup lang="ts">
// A logo is set on a card that shows it up, as large as fits `--logo-width` by `--logo-height`.
import { inject } from 'vue';
import { LOGOS_ADDRESS, type Logo } from '../../electron/contract/show/show.ts';
import { LOGO_SOURCE } from './logo-source.ts';
import { m } from './messages.ts';

defineProps<{ logo: Logo }>();

const sourceOf = inject(LOGO_SOURCE, (id: string) => LOGOS_ADDRESS + id);
</script>

<template>
  <img
    class="logo"
    :class="logo.backing"
    :src="sourceOf(logo.id)"
    :style="{ '--shape': logo.width / logo.height }"
    :alt="m.common_logo()"
    draggable="false"
  />
</template>

<style scoped>
.logo {
  --border: calc(var(--logo-height) * 0.09);
  --height: min(
    var(--logo-height) - 2 * var(--border),
    (var(--logo-width) - 2 * var(--border)) / var(--shape)
  );

  display: block;
  flex: none;
  box-sizing: content-box;
  width: calc(var(--height) * var(--shape));
  height: var(--height);
  padding: var(--border);
  border-radius: var(--border);
  background: var(--night);
  box-shadow: 0 0 0 1px var(--brass-line);
}

.light {
  background: white;
}
</style>
