import type { SideEffect } from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import { Callout } from '../../base/ui/callout.tsx'

function describe({ timesRun, asks }: SideEffect): string {
  const past =
    timesRun > 0 ? `ran ${countOf(timesRun, 'time')} in the steps that are done again` : 'the model may choose it'
  return `${past}; ${asks ? 'asks for approval first' : 'may run without asking'}`
}

export function SideEffectNotice({ sideEffects }: { sideEffects: SideEffect[] }) {
  if (sideEffects.length === 0) return <Callout tone="success">No tool with side effects can run.</Callout>
  return (
    <Callout tone="warning">
      <p className="font-medium">These tools have side effects, and may run again:</p>
      <ul aria-label="Tools with side effects" className="mt-1 flex flex-col gap-0.5 text-fg">
        {sideEffects.map((effect) => (
          <li key={`${effect.agent} ${effect.tool}`} className="wrap-anywhere">
            <span className="font-medium">{effect.tool}</span> of {effect.agent}: {describe(effect)}
          </li>
        ))}
      </ul>
    </Callout>
  )
}
