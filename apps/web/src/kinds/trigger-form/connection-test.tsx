import { sameData, type Trigger } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { PlugZap } from 'lucide-react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import type { Binding } from '../../fields/form/binding.ts'
import { draftInput } from '../../fields/form/draft-input.ts'

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' })

/** Signs in to the trigger's service with what the form shows. It takes no event. */
export function ConnectionTest({ trigger }: { trigger: Binding<Trigger> }) {
  const test = useMutation({
    mutationFn: (tested: Binding<Trigger>) => trpcClient.triggers.test.mutate(draftInput(tested)),
  })
  const isCurrent = !test.isPending && sameData(test.variables?.value, trigger.value)
  return (
    <div className="flex flex-col gap-2">
      <Button className="self-start" loading={test.isPending} onClick={() => test.mutate(trigger)}>
        <PlugZap /> Test Connection
      </Button>
      {isCurrent && (
        <div ref={reveal}>
          <Callout tone={test.error ? 'danger' : 'success'}>
            {test.error ? errorMessage(test.error) : test.data}
          </Callout>
        </div>
      )}
    </div>
  )
}
