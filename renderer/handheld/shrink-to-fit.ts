import { onBeforeUnmount, onMounted, watch, type ShallowRef } from 'vue';
import { language } from '../ui/messages.ts';

const STEP = 0.95;
/** Below this size a screen scrolls after all, since that is better than text that nobody can read. */
const SMALLEST_PX = 11;

const isTooWide = (element: Element): boolean => element.scrollWidth > element.clientWidth + 1;

/** The screen's height is compared with its parts', because a browser lets them spill into its padding. */
function overflows(screen: HTMLElement): boolean {
  const floor =
    screen.getBoundingClientRect().bottom - parseFloat(getComputedStyle(screen).paddingBottom);
  return (
    [...screen.children].some(
      (part) => part.getBoundingClientRect().bottom > floor + 1 || isTooWide(part),
    ) || [...screen.querySelectorAll('button, .must-fit')].some(isTooWide)
  );
}

/**
 * Makes a screen's text as large as the guest asked for, or else as large as fits. It grows again only when
 * the screen changes size or language, so that buttons do not shift under a thumb with every message. A box that holds
 * only words `regrows` with each change.
 */
export function useShrinkToFit(
  screen: Readonly<ShallowRef<HTMLElement | null>>,
  { regrows = false } = {},
): void {
  function shrink(): void {
    const element = screen.value;
    if (!element) return;
    let size = parseFloat(getComputedStyle(element).fontSize);
    while (size > SMALLEST_PX && overflows(element)) {
      size = Math.max(SMALLEST_PX, size * STEP);
      element.style.fontSize = `${size}px`;
    }
  }
  function fitAfresh(): void {
    screen.value?.style.removeProperty('font-size');
    shrink();
  }

  watch(language, fitAfresh, { flush: 'post' });
  const sizes = new ResizeObserver(fitAfresh);
  const contents = new MutationObserver(regrows ? fitAfresh : shrink);
  onMounted(() => {
    if (!screen.value?.parentElement) return;
    sizes.observe(screen.value.parentElement);
    contents.observe(screen.value, { subtree: true, childList: true, characterData: true });
    document.fonts.addEventListener('loadingdone', fitAfresh);
  });
  onBeforeUnmount(() => {
    sizes.disconnect();
    contents.disconnect();
    document.fonts.removeEventListener('loadingdone', fitAfresh);
  });
}
