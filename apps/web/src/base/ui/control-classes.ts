/** The box shared by everything that takes a value. */
export const controlClasses = [
  'w-full min-w-0 rounded-md border border-line-strong bg-surface px-2.5 text-base text-fg placeholder:text-subtle',
  'focus-visible:border-accent focus-visible:outline-2 focus-visible:outline-accent/25 focus-visible:outline-offset-0',
  'aria-invalid:border-danger aria-invalid:outline-danger/25 disabled:bg-sunken disabled:text-muted',
].join(' ')
