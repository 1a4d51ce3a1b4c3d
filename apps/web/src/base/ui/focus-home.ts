/** Gives the focus to the page's main region, for when what had it goes away. Otherwise Tab would start over at the header. */
export const focusHome = (): void =>
  document.querySelector<HTMLElement>('[data-focus-home]')?.focus({ preventScroll: true })
