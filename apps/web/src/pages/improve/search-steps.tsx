import { Check } from 'lucide-react'
import { cn } from '../../base/ui/cn.ts'

const PHASES = ['measuring', 'searching', 'checking']

const MEASURE = ['Run the tests', 'Each test is a case. Some are held out for the last step.']
const JUDGE = ['Judge the best', 'It must hold up on the held-out cases, or it is not offered.']
const STEPS = {
  wording: [MEASURE, ['Rewrite and try', 'The traces of failing cases point to the text at fault.'], JUDGE],
  cheaper: [MEASURE, ['Try each agent', 'An agent keeps the cheaper model if as many cases pass with it.'], JUDGE],
}

export type Goal = keyof typeof STEPS

/** The three steps of a search. With a `phase`, it marks how far one has come. */
export function SearchSteps({ goal, phase }: { goal: Goal; phase?: string }) {
  const current = PHASES.indexOf(phase ?? '')
  return (
    <ol aria-label="Steps" className="grid gap-3 text-sm sm:grid-cols-3">
      {STEPS[goal].map(([title, about], index) => (
        <li key={title} aria-current={index === current ? 'step' : undefined} className="flex gap-2">
          <span
            aria-hidden
            className={cn(
              'grid size-4.5 shrink-0 place-items-center rounded-full bg-hover font-medium text-muted text-xs',
              index < current && 'bg-success-soft text-success',
              index === current && 'bg-accent-solid text-on-accent',
            )}
          >
            {index < current ? <Check className="size-3" /> : index + 1}
          </span>
          <span>
            <span className="block font-medium">{title}</span>
            <span className="text-muted">{about}</span>
          </span>
        </li>
      ))}
    </ol>
  )
}
