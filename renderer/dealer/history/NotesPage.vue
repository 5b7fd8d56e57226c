<script setup lang="ts">
import { ref } from 'vue';
import { useAnswer } from '../controls/answer.ts';
import ShowMore from '../controls/ShowMore.vue';
import { formatTime } from '../controls/times.ts';

const limit = ref(100);
const { answer } = useAnswer(() => ({ type: 'notes', limit: limit.value }));
</script>

<template>
  <div v-if="answer" class="panel scrolls" tabindex="0">
    <table class="ruled">
      <thead>
        <tr>
          <th class="time">Time</th>
          <th>Undos, voids, burns, top-ups, adjustments and changes of rule, newest first</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ at, words }, index) in answer.rows" :key="index">
          <td class="time">{{ formatTime(at) }}</td>
          <td>{{ words }}</td>
        </tr>
      </tbody>
    </table>
    <ShowMore v-if="answer.more" v-model="limit" />
  </div>
</template>
