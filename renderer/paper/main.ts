import { createApp, h, nextTick, type VNode } from 'vue';
import type { Paper } from '../../electron/contract/exports/papers.ts';
import ClientReport from './ClientReport.vue';
import PackageOffer from './donations/PackageOffer.vue';
import RaisedBanner from './donations/RaisedBanner.vue';
import TreasurerReport from './donations/TreasurerReport.vue';
import GuestCards from './GuestCards.vue';
import RaffleSlips from './RaffleSlips.vue';
import StrategyCards from './StrategyCards.vue';
import TableSheet from './TableSheet.vue';
import { loadLanguage } from './language.ts';
import { m } from '../ui/messages.ts';
import '../ui/tokens.css';
import './paper.css';

function layoutOf(paper: Paper): VNode {
  if (paper.kind === 'report') {
    const { raised } = paper;
    return h(ClientReport, { paper }, () => raised && h(RaisedBanner, { raised }));
  }
  if (paper.kind === 'treasurer') return h(TreasurerReport, { paper });
  if (paper.kind === 'strategy') return h(StrategyCards, { paper });
  if (paper.kind === 'table-sheet') {
    const { cause } = paper;
    return h(TableSheet, { paper }, () => cause && h(PackageOffer, { cause }));
  }
  return paper.kind === 'cards' ? h(GuestCards, { paper }) : h(RaffleSlips, { paper });
}

/** The main process calls this, and prints the page once the promise resolves, with the footer's markup. */
async function layOut(paper: Paper): Promise<string> {
  document.title = paper.title;
  await loadLanguage(paper.language);
  await Promise.all([...document.fonts].map((font) => font.load()));
  createApp(() => layoutOf(paper)).mount('#app');
  await nextTick();
  const [logo] = document.images;
  // Every picture is the same logo, so only the first need be waited for.
  await logo?.decode().catch(() => undefined);
  return m.paper_page_of({
    page: '<span class="pageNumber"></span>',
    pages: '<span class="totalPages"></span>',
  });
}

Object.assign(window, { layOut });
