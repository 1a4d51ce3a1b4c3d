import { Slot } from 'radix-ui'
import type { ComponentProps } from 'react'
import { cn } from './cn.ts'
import { Spinner } from './spinner.tsx'

const variants = {
  primary: 'bg-accent-solid text-on-accent shadow-card hover:bg-accent-hover',
  secondary: 'border border-line-strong bg-surface text-fg shadow-card hover:bg-hover',
  ghost: 'text-muted hover:bg-hover hover:text-fg aria-expanded:bg-hover aria-pressed:bg-active aria-pressed:text-fg',
  danger: 'bg-danger-solid text-on-accent shadow-card hover:brightness-90',
  link: 'h-auto rounded-sm px-0 text-accent hover:underline',
}

const sizes = { sm: 'h-7 px-2.5 text-sm', md: 'h-8 px-3 text-base' }

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: keyof typeof variants
  size?: keyof typeof sizes
  /** Shows a spinner and ignores presses. Unlike `disabled`, it keeps the keyboard's focus. */
  loading?: boolean
  /** Styles the only child, such as a link, instead of rendering a button. */
  asChild?: boolean
}

export function Button({
  variant = 'secondary',
  size = 'md',
  loading = false,
  asChild = false,
  className,
  children,
  onClick,
  ...props
}: ButtonProps) {
  const Root = asChild ? Slot.Root : 'button'
  return (
    <Root
      type={asChild ? undefined : 'button'}
      aria-disabled={loading || undefined}
      onClick={loading ? (event) => event.preventDefault() : onClick}
      className={cn(
        'inline-flex shrink-0 select-none items-center justify-center gap-1.5 whitespace-nowrap rounded-md font-medium',
        'disabled:pointer-events-none disabled:opacity-50 aria-disabled:cursor-default aria-disabled:opacity-70',
        '[&_svg]:size-3.5 [&_svg]:shrink-0',
        sizes[size],
        variants[variant],
        className,
      )}
      {...props}
    >
      {loading && <Spinner />}
      <Slot.Slottable>{children}</Slot.Slottable>
    </Root>
  )
}
