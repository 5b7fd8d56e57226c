<script setup lang="ts">
import BrandMark from '../../ui/BrandMark.vue';
import FitText from '../../ui/FitText.vue';
import LogoCard from '../../ui/LogoCard.vue';
import { m } from '../../ui/messages.ts';
import { isolateName } from '../../ui/sentences.ts';
import { brand } from '../client.ts';
import TableRail from '../TableRail.vue';
</script>

<template>
  <TableRail :middle="92" :rise="20" />
  <section class="welcome centred">
    <LogoCard v-if="brand.logo" :logo="brand.logo" />
    <BrandMark v-else />
    <h1 class="display"><FitText :text="m.projector_welcome()" :floor="0.5" /></h1>
    <p>
      <FitText
        :text="
          brand.title
            ? m.projector_welcome_to({ title: isolateName(brand.title) })
            : m.projector_opens_soon()
        "
        :floor="0.45"
      />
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
}
h1 {
  max-width: 92vw;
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
