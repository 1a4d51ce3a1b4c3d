import { Check } from 'lucide-react'
import { type ComponentProps, type ReactNode, useId } from 'react'
import { cn } from './cn.ts'
import { ToggleLabel } from './toggle-label.tsx'

export interface CheckboxProps extends Omit<ComponentProps<'input'>, 'type'> {
  /** Without one, give an `aria-label`. */
  label?: ReactNode
  hint?: ReactNode
}

/** A native checkbox: use `checked` and `onChange`. */
export function Checkbox({ label, hint, className, id: givenId, ...props }: CheckboxProps) {
  const ownId = useId()
  const id = givenId ?? ownId
  return (
    <div className={cn('flex items-start gap-2', className)}>
      <span className="relative mt-0.5 flex shrink-0">
        <input
          id={id}
          type="checkbox"
          aria-describedby={hint ? `${id}-hint` : undefined}
          className="peer size-4 cursor-pointer appearance-none rounded-sm border border-edge bg-surface checked:border-accent-solid checked:bg-accent-solid disabled:opacity-50"
          {...props}
        />
        <Check
          aria-hidden
          strokeWidth={3}
          className="pointer-events-none absolute inset-0.5 hidden size-3 text-on-accent peer-checked:block"
        />
      </span>
      <ToggleLabel id={id} label={label} hint={hint} />
    </div>
  )
}
