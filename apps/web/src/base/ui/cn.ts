import { type ClassValue, clsx } from 'clsx'
import { extendTailwindMerge } from 'tailwind-merge'

const merge = extendTailwindMerge({ extend: { theme: { shadow: ['card', 'popover', 'dialog'] } } })

/** Joins class names; of two Tailwind classes that conflict, the later one wins. */
export function cn(...classes: ClassValue[]): string {
  return merge(clsx(classes))
}
