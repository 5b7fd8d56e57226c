/** Enter is the table's main action only while no button holds the focus. */
export function dropFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
