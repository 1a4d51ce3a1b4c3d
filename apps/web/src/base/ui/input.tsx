import type { ComponentProps } from 'react'
import { cn } from './cn.ts'
import { controlClasses, useFieldControl } from './field.tsx'

export function Input({ className, ...props }: ComponentProps<'input'>) {
  return (
    <input
      dir="auto"
      autoComplete="off"
      className={cn(controlClasses, 'h-8', className)}
      {...useFieldControl()}
      {...props}
    />
  )
}
