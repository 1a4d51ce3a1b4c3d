import type { ComponentProps } from 'react'

/** A name that a click writes into the field above it. */
export function InsertChip(props: ComponentProps<'button'>) {
  return (
    <button
      type="button"
      className="h-6 max-w-full truncate rounded-md bg-accent-soft px-1.5 font-mono text-accent text-xs -outline-offset-2 hover:underline"
      {...props}
    />
  )
}
