import { useId } from 'react'
import type { CheckboxProps } from './checkbox.tsx'
import { cn } from './cn.ts'
import { ToggleLabel } from './toggle-label.tsx'

/** A native checkbox drawn as a switch: use `checked` and `onChange`, or `register`. */
export function Switch({ label, hint, className, id: givenId, ...props }: CheckboxProps) {
  const ownId = useId()
  const id = givenId ?? ownId
  return (
    <div className={cn('flex items-start gap-3', className)}>
      <ToggleLabel id={id} label={label} hint={hint} />
      <span className="relative mt-0.5 flex shrink-0">
        <input
          id={id}
          type="checkbox"
          // biome-ignore lint/a11y/useAriaPropsForRole: a native checkbox reports its own checked state
          role="switch"
          aria-describedby={hint ? `${id}-hint` : undefined}
          className="peer h-4 w-7 cursor-pointer appearance-none rounded-full bg-edge transition-colors checked:bg-accent-solid disabled:opacity-50"
          {...props}
        />
        <span className="pointer-events-none absolute top-0.5 left-0.5 size-3 rounded-full bg-on-accent transition-transform peer-checked:translate-x-3" />
      </span>
    </div>
  )
}
