import { sameData } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'

interface ServiceTestProps {
  /** The outcome is shown for as long as these are as they were tested. */
  settings: unknown
  /** Returns what went well, in a sentence. */
  test(): Promise<string>
  children: ReactNode
}

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' })

/** A button that tries a form's settings on the service that they are for, with the outcome below it. */
export function ServiceTest({ settings, test, children }: ServiceTestProps) {
  const trial = useMutation({ mutationFn: (_tested: unknown) => test() })
  const isCurrent = (trial.isSuccess || trial.isError) && sameData(trial.variables, settings)
  return (
    <div className="flex flex-col gap-2">
      <Button className="self-start" loading={trial.isPending} onClick={() => trial.mutate(settings)}>
        {children}
      </Button>
      {isCurrent && (
        <div ref={reveal}>
          <Callout tone={trial.error ? 'danger' : 'success'}>
            {trial.error ? errorMessage(trial.error) : trial.data}
          </Callout>
        </div>
      )}
    </div>
  )
}
