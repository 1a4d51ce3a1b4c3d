import { MODEL_API_LABELS, providerPresets } from '@baton/spec'
import { errorMessage } from '../../base/api/error-message.ts'
import type { RouterOutputs } from '../../base/api/trpc.ts'
import { formatDuration } from '../../base/format/run-figures.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter, DialogForm } from '../../base/ui/dialog.tsx'
import { ProviderFields } from './provider-fields.tsx'
import { type ProviderForm, type ProviderFormOptions, useProviderForm } from './use-provider-form.ts'

export function ProviderDialog(options: ProviderFormOptions) {
  const { stored, takenNames, onClose } = options
  const state = useProviderForm(options)
  return (
    <Dialog
      title={stored ? `Edit ${stored.name}` : 'Add a model provider'}
      description={stored && providerPresets[stored.preset].label}
      onOpenChange={onClose}
    >
      <DialogForm onSubmit={state.save} onChange={state.clearOutcome}>
        <DialogBody>
          <ProviderFields state={state} stored={stored} takenNames={takenNames} />
        </DialogBody>
        <div className="shrink-0 px-5 pb-4 empty:hidden">
          <Outcome {...state} />
        </div>
        <DialogFooter>
          <Button className="me-auto" loading={state.testing.isPending} onClick={state.test}>
            Test Connection
          </Button>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" loading={state.saving.isPending}>
            Save provider
          </Button>
        </DialogFooter>
      </DialogForm>
    </Dialog>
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

function Outcome({ listing, testing, saving }: ProviderForm) {
  const error = saving.error ?? testing.error ?? listing.error
  if (error) return <Callout tone="danger">{errorMessage(error)}</Callout>
  if (testing.isPending) {
    return <Callout>Giving {testing.variables.model} a question to delegate. A local model can take a minute.</Callout>
  }
  if (testing.isSuccess) return <TestReport {...testing.data} />
  if (listing.data?.names.length === 0) {
    return <Callout tone="warning">The server answered, but lists no models. Type the model’s name instead.</Callout>
  }
  return null
}
