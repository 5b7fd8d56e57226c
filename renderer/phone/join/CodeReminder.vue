<script setup lang="ts">
import { inFours } from '../../../electron/contract/crowd/codes.ts';
import { m } from '../../ui/messages.ts';
import { code, isCodeRemembered } from '../connection.ts';
</script>

<template>
  <p v-if="code && !isCodeRemembered" class="plate stack">
    {{ m.phone_join_not_remembered() }}
    <b class="brass-text">{{ inFours(code) }}</b>
  </p>
</template>

<style scoped>
b {
  font-size: 1.5em;
  letter-spacing: 0.05em;
  text-align: center;
  user-select: text;
}
</style>
