import { ConciergeBell, Dices, DoorOpen, Presentation, Spade } from '@lucide/vue';
import type { Component } from 'vue';
import type { Job } from '../../../electron/contract/laptops/views.ts';

export const JOB_ICONS: Record<Job, Component> = {
  table: Spade,
  door: DoorOpen,
  desk: ConciergeBell,
  croupier: Dices,
  screen: Presentation,
};

export const JOB_WORDS: Record<Job, string> = {
  table: 'Deals blackjack',
  door: 'Checks guests in, and sees no money',
  desk: 'The door’s work, and all chips and money',
  croupier: 'Hands out and takes in chips at another game',
  screen: 'Shows the leaderboard and the scenes',
};
