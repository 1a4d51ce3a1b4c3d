import { Button, type ButtonProps } from './button.tsx'
import { cn } from './cn.ts'
import { Tooltip } from './tooltip.tsx'

const sizes = { xs: 'size-6', sm: 'size-7', md: 'size-8 [&_svg]:size-4' }

export interface IconButtonProps extends Omit<ButtonProps, 'size' | 'loading'> {
  /** Both the accessible name and the tooltip. */
  label: string
  shortcut?: string
  size?: keyof typeof sizes
}

/** A button whose child is one icon. */
export function IconButton({ label, shortcut, size = 'sm', variant = 'ghost', className, ...props }: IconButtonProps) {
  return (
    <Tooltip content={label} shortcut={shortcut}>
      <Button aria-label={label} variant={variant} className={cn('px-0', sizes[size], className)} {...props} />
    </Tooltip>
  )
}
