import type { Project } from '@baton/spec'
import { DialogBody } from '../../base/ui/dialog.tsx'
import { Choice, ChoiceList } from '../form/choice-list.tsx'
import type { KindIconProps } from '../form/kind-icon.tsx'
import { type Step, useFlow } from './flow.ts'
import { StepFooter } from './step-footer.tsx'

interface Way extends KindIconProps {
  label: string
  description: string
  /** Why it cannot be chosen. */
  refusal?: string
  /** The heading that it stands under. */
  group?: string
  step: () => Step
}

type Ways = Way[] | ((project: Project) => Way[])

/** A step that only asks which way to go on. A large one has two columns. */
export const choicesStep = (step: Omit<Step, 'content'>, ways: Ways): Step => ({
  ...step,
  content: <Choices ways={ways} />,
})

function Choices(props: { ways: Ways }) {
  const flow = useFlow()
  const ways = typeof props.ways === 'function' ? props.ways(flow.project) : props.ways
  return (
    <>
      <DialogBody>
        {[...new Set(ways.map(({ group }) => group))].map((heading) => (
          <div key={heading ?? ''}>
            {heading && <h3 className="mb-1.5 font-medium text-muted text-sm">{heading}</h3>}
            <ChoiceList inPairs={flow.step.size === 'lg'}>
              {ways.map(
                ({ step, group, ...way }) =>
                  group === heading && <Choice key={way.label} {...way} onChoose={() => flow.go(step())} />,
              )}
            </ChoiceList>
          </div>
        ))}
      </DialogBody>
      <StepFooter />
    </>
  )
}
