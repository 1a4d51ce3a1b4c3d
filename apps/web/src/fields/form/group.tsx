import { type ReactNode, useId } from 'react'

/** A titled part of a form that is never folded. */
export function Group({ title, hint, children }: { title: string; hint?: string; children: ReactNode }) {
  const id = useId()
  return (
    <section aria-labelledby={id} className="flex flex-col gap-2 border-t pt-3.5">
      <div>
        <h3 id={id} className="font-medium text-sm">
          {title}
        </h3>
        {hint && <p className="mt-0.5 text-muted text-sm">{hint}</p>}
      </div>
      {children}
    </section>
  )
}
