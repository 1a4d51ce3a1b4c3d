import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter } from '../../base/ui/dialog.tsx'
import { ProjectPicker } from '../../fields/secrets/project-picker.tsx'
import { type ListedSecret, refreshSecrets } from '../../fields/secrets/use-secrets.ts'

export function ShareSecretDialog({ secret: { name, projects }, onClose }: { secret: ListedSecret; onClose(): void }) {
  // As it was when the dialog opened, so that saving undoes nobody else's change.
  const [held] = useState(projects.map(({ id }) => id))
  const [chosen, setChosen] = useState(held)
  const share = useMutation(trpc.secrets.share.mutationOptions({ onSuccess: () => refreshSecrets().then(onClose) }))
  const giveTo = chosen.filter((id) => !held.includes(id))
  const takeFrom = held.filter((id) => !chosen.includes(id))
  return (
    <Dialog
      title={`Who can use ${name}?`}
      description="Every builder of a project that has it can call whatever it opens."
      onOpenChange={onClose}
    >
      <DialogBody>
        <ProjectPicker chosen={chosen} onChange={setChosen} holders={projects} />
        {takeFrom.length > 0 && (
          <Callout tone="warning">Where you take it away, tools and triggers that use it fail at once.</Callout>
        )}
        {share.error && <Callout tone="danger">{errorMessage(share.error)}</Callout>}
      </DialogBody>
      <DialogFooter>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" loading={share.isPending} onClick={() => share.mutate({ name, giveTo, takeFrom })}>
          Save
        </Button>
      </DialogFooter>
    </Dialog>
  )
}
