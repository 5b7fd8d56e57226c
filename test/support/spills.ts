/**
 * Runs in a page. Gives a line for each text that leaves the screen, or the plate or button that it is on, or is cut short.
 * Text in `names` may be cut short.
 */
export function spills(names) {
  const isPlate = (style) =>
    style.overflowX !== 'visible' ||
    style.backgroundImage !== 'none' ||
    style.backgroundColor !== 'rgba(0, 0, 0, 0)' ||
    (parseFloat(style.borderLeftWidth) > 0 && parseFloat(style.borderRightWidth) > 0);
  const found = new Set();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    const isShown = parentElement.checkVisibility({
      visibilityProperty: true,
      opacityProperty: true,
    });
    if (!isShown || !/\p{L}{2}/u.test(data) || parentElement.closest(`svg, ${names}`)) continue;
    range.selectNodeContents(texts.currentNode);
    const text = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const slack = 0.35 * parseFloat(getComputedStyle(parentElement).fontSize);
    let isOnItsPlate = true;
    let scrolls = false;
    for (let around = parentElement; around; around = around.parentElement) {
      const style = getComputedStyle(around);
      const box = around.getBoundingClientRect();
      // What is only for a screen reader is one pixel wide.
      if (around.offsetWidth === 1) break;
      scrolls ||= /auto|scroll/.test(style.overflowY);
      if (isOnItsPlate ? isPlate(style) : style.overflowX !== 'visible') {
        const across = Math.max(box.left - text.left, text.right - box.right);
        const down = scrolls ? 0 : Math.max(box.top - text.top, text.bottom - box.bottom);
        if (across > 1.5 || down > slack) found.add(`spills: ${data.trim().slice(0, 40)}`);
        isOnItsPlate = false;
      }
      // A label may be hung outside its plate.
      if (style.position === 'absolute') isOnItsPlate = false;
      if (style.position === 'fixed') break;
    }
  }
  return [...found];
}
