import { providerPresets } from '@baton/spec'
import { errorMessage } from '../../api/error-message.ts'
import { Button } from '../../ui/button.tsx'
import { Callout } from '../../ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter, DialogForm } from '../../ui/dialog.tsx'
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
          <Outcome {...state} />
        </DialogBody>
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

function Outcome({ listing, testing, saving }: ProviderForm) {
  const error = saving.error ?? testing.error ?? listing.error
  if (error) return <Callout tone="danger">{errorMessage(error)}</Callout>
  if (testing.isSuccess) {
    return (
      <Callout tone="success">
        Connected. {testing.variables.model} answered in {Math.round(testing.data.latencyMs).toLocaleString('en')} ms.
      </Callout>
    )
  }
  if (listing.data?.names.length === 0) {
    return <Callout tone="warning">The server answered, but lists no models. Type the model’s name instead.</Callout>
  }
  return null
}
