import type { Effect } from '@baton/spec'
import { Check, CircleHelp } from 'lucide-react'

/** Calls that have changed something outside, or may have. */
export function EffectList({ title, effects }: { title: string; effects: Effect[] | undefined }) {
  if (!effects?.length) return null
  return (
    <div className="text-sm">
      <p className="font-medium">{title}</p>
      <ul aria-label={title} className="mt-1 flex flex-col gap-1">
        {effects.map(({ tool, arguments: args, isDone }, index) => {
          const Icon = isDone ? Check : CircleHelp
          return (
            <li key={index} className="flex gap-1.5">
              <Icon aria-hidden className="mt-0.5 size-3.5 shrink-0" />
              <span className="wrap-anywhere min-w-0">
                {tool} {isDone ? 'was done' : 'may have taken effect'}:{' '}
                <code className="font-mono text-muted text-xs">{args}</code>
              </span>
            </li>
          )
        })}
      </ul>
    </div>
  )
}
