<script setup lang="ts">
import type { Logo } from '../../../electron/contract/show.ts';
import BrandMark from '../../ui/BrandMark.vue';
import FitText from '../../ui/FitText.vue';
import LogoCard from '../../ui/LogoCard.vue';
import TableRail from '../TableRail.vue';

defineProps<{ title: string | null; logo: Logo | null }>();
</script>

<template>
  <TableRail :middle="92" :rise="20" />
  <section class="welcome">
    <LogoCard v-if="logo" :logo />
    <BrandMark v-else />
    <h1 class="display">Welcome</h1>
    <p>
      <FitText :text="title ? `to ${title}` : 'The blackjack table opens soon'" :floor="0.45" />
    </p>
  </section>
</template>

<style scoped>
.welcome {
  --card-width: 16vh;
  --logo-width: 60vw;
  --logo-height: 32vh;
  position: absolute;
  inset: 0 0 14vh;
  display: grid;
  place-content: center;
  justify-items: center;
}
h1 {
  margin-top: 1vh;
  padding: 0 4vh 1vh;
  border-bottom: 0.3vh solid var(--brass-line);
  font-size: 16vh;
  letter-spacing: 0.04em;
  text-shadow: 0 0.5vh 2vh rgb(0 0 0 / 40%);
}
p {
  max-width: 86vw;
  margin-top: 3vh;
  font-size: 6vh;
}

.logo {
  margin-bottom: 2vh;
}
</style>
