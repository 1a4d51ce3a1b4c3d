import { MODEL_API_LABELS, type PresetName, providerPresets } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { queryClient, type RouterOutputs, trpc, trpcClient } from '../../base/api/trpc.ts'
import { formatDuration } from '../../base/format/run-figures.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Popover } from '../../base/ui/popover.tsx'
import { toast } from '../../base/ui/toast.tsx'
import type { Provider } from '../../editor/providers/provider.ts'
import { FormDialog } from '../../fields/form/form-dialog.tsx'
import { useRequestForm } from '../../fields/form/use-request-form.ts'
import { ModelList } from './model-list.tsx'
import { baseUrlFault, connectionOf, draftOf, keyFault, modelFault, nameFault, newDraft } from './provider-draft.ts'
import { ProviderFields } from './provider-fields.tsx'

interface ProviderDialogProps {
  /** The provider being edited. Without one, a new one starts from `preset`. */
  stored?: Provider
  preset?: PresetName
  takenNames: string[]
  onClose: () => void
}

export function ProviderDialog({ stored, preset = 'openai', takenNames, onClose }: ProviderDialogProps) {
  // A mutation remembers its input, and these inputs hold the key.
  const listing = useMutation(trpc.providers.models.mutationOptions({ gcTime: 0 }))
  const testing = useMutation(trpc.providers.test.mutationOptions({ gcTime: 0 }))
  const [initial] = useState(() => (stored ? draftOf(stored) : newDraft(preset, takenNames)))
  const form = useRequestForm({
    initial,
    faults: (draft) => ({
      name: stored ? undefined : nameFault(draft.name.trim(), takenNames),
      baseUrl: baseUrlFault(draft),
      apiKey: keyFault(draft, stored),
      model: modelFault(draft),
    }),
    async send(draft) {
      clearOutcome()
      const name = stored?.name ?? draft.name.trim()
      await trpcClient.providers.save.mutate({
        ...connectionOf(draft, stored),
        name,
        model: draft.model.trim(),
        create: !stored,
      })
      toast.success(stored ? `Saved ${name}` : `Added ${name}`)
      void queryClient.invalidateQueries(trpc.grants.supplies.pathFilter())
      await queryClient.invalidateQueries(trpc.providers.list.queryFilter())
      onClose()
    },
    error: testing.error ?? listing.error,
  })
  const draft = form.values
  const asked = { ...connectionOf(draft, stored), label: draft.name.trim().slice(0, 100) }

  /** Only the latest request has an outcome to show, and only until the values that it was asked with change. */
  function clearOutcome(): void {
    listing.reset()
    testing.reset()
  }

  function listModels(): void {
    clearOutcome()
    if (!form.check(['baseUrl', 'apiKey'])) return
    listing.mutate(asked, {
      onSuccess: ({ suggested }) => suggested && !draft.model.trim() && form.set({ model: suggested }),
    })
  }

  function test(): void {
    clearOutcome()
    if (form.check(['baseUrl', 'apiKey', 'model'])) testing.mutate({ ...asked, model: draft.model.trim() })
  }

  const modelList = (
    <Popover
      modal
      label="Models"
      align="end"
      className="w-96 p-0"
      open={!!listing.data?.names.length}
      onOpenChange={(open) => (open ? listModels() : listing.reset())}
      trigger={<Button loading={listing.isPending}>List models</Button>}
    >
      <ModelList
        models={listing.data?.names ?? []}
        current={draft.model}
        suggested={listing.data?.suggested}
        onPick={(model) => {
          form.set({ model })
          listing.reset()
        }}
      />
    </Popover>
  )

  function outcome() {
    if (testing.isPending) {
      return (
        <Callout>Giving {testing.variables.model} a question to delegate. A local model can take a minute.</Callout>
      )
    }
    if (testing.isSuccess) return <TestReport {...testing.data} />
    if (listing.data?.names.length !== 0) return null
    return <Callout tone="warning">The server answered, but lists no models. Type the model’s name instead.</Callout>
  }

  /** Starts afresh, so that a key typed for one service is never sent to another. A name that was typed stays. */
  function choosePreset(next: PresetName): void {
    const isNamed = draft.name !== newDraft(draft.preset, takenNames).name
    form.reset({ ...newDraft(next, takenNames), ...(isNamed && { name: draft.name }) })
  }

  return (
    <FormDialog
      form={form}
      title={stored ? `Edit ${stored.name}` : 'Add a model provider'}
      description={stored && providerPresets[stored.preset].label}
      submitLabel="Save provider"
      notice={outcome()}
      onChange={clearOutcome}
      action={
        <Button className="me-auto" loading={testing.isPending} onClick={test}>
          Test Connection
        </Button>
      }
      onClose={onClose}
    >
      <ProviderFields form={form} stored={stored} modelList={modelList} onChoosePreset={choosePreset} />
    </FormDialog>
  )
}

const VERDICTS = {
  yes: { verdict: 'This model can delegate.', advice: 'It called a tool by itself.' },
  'when-required': {
    verdict: 'This model delegates only when it has to.',
    advice: 'On each orchestrator that uses it, open Advanced and set Tool Use to Required.',
  },
  no: {
    verdict: 'This model cannot delegate.',
    advice: 'It called no tool, even when it had to. Use it for agents without tools, and another model for the rest.',
  },
}

function TestReport({ model, latencyMs, api, delegates, adaptations }: RouterOutputs['providers']['test']) {
  const { verdict, advice } = VERDICTS[delegates]
  return (
    <Callout tone={delegates === 'yes' ? 'success' : 'warning'}>
      <p>
        <span className="font-semibold">{verdict}</span> {advice}
      </p>
      <p className="mt-1 text-fg">
        Connected. {model} answered in {formatDuration(latencyMs)}, through the {MODEL_API_LABELS[api]} API.{' '}
        {adaptations.join(' ')}
      </p>
    </Callout>
  )
}
