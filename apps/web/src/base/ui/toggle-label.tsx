import type { ReactNode } from 'react'

/** The words beside a Checkbox or Switch whose input has this `id`. */
export function ToggleLabel({ id, label, hint }: { id: string; label: ReactNode; hint?: ReactNode }) {
  if (!label) return null
  return (
    <div className="min-w-0 flex-1">
      <label htmlFor={id} className="cursor-pointer">
        {label}
      </label>
      {hint && (
        <p id={`${id}-hint`} className="text-muted text-sm">
          {hint}
        </p>
      )}
    </div>
  )
}
