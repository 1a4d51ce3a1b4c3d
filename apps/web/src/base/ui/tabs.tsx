import { Tabs as Radix } from 'radix-ui'
import type { ComponentProps } from 'react'
import { cn } from './cn.ts'

export const Tabs = Radix.Root

/** Also fits a router link, which marks itself with `aria-current`. */
export const tabClasses = [
  'inline-flex h-7 items-center gap-1.5 whitespace-nowrap rounded-md px-2.5 font-medium text-muted hover:text-fg',
  'aria-selected:bg-hover aria-selected:text-fg aria-[current=page]:bg-hover aria-[current=page]:text-fg [&_svg]:size-3.5',
].join(' ')

export function TabsList({ className, ...props }: ComponentProps<typeof Radix.List>) {
  return <Radix.List className={cn('flex items-center gap-1', className)} {...props} />
}

export function TabsTrigger({ className, ...props }: ComponentProps<typeof Radix.Trigger>) {
  return <Radix.Trigger className={cn(tabClasses, className)} {...props} />
}

export function TabsContent({ className, ...props }: ComponentProps<typeof Radix.Content>) {
  return <Radix.Content className={cn('-outline-offset-2 data-[state=inactive]:hidden', className)} {...props} />
}
