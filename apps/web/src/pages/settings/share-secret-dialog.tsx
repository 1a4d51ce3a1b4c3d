import { useMutation, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter } from '../../base/ui/dialog.tsx'
import { ProjectPicker } from '../../fields/secrets/project-picker.tsx'
import { type ListedSecret, refreshSecrets } from '../../fields/secrets/use-secrets.ts'
import { UsedBy } from './used-by.tsx'

export function ShareSecretDialog({ secret: { name, projects }, onClose }: { secret: ListedSecret; onClose(): void }) {
  // As it was when the dialog opened, so that saving undoes nobody else's change.
  const [held] = useState(projects.map(({ id }) => id))
  const [chosen, setChosen] = useState(held)
  const share = useMutation(trpc.secrets.share.mutationOptions({ onSuccess: () => refreshSecrets().then(onClose) }))
  const giveTo = chosen.filter((id) => !held.includes(id))
  const takeFrom = held.filter((id) => !chosen.includes(id))
  const losing = projects.filter(({ id }) => takeFrom.includes(id)).map((project) => project.name)
  const users = useQuery(trpc.secrets.users.queryOptions({ name }, { gcTime: 0 }))
  return (
    <Dialog
      title={`Who can use ${name}?`}
      description="Every builder of a project that has it can call whatever it opens."
      onOpenChange={onClose}
    >
      <DialogBody>
        <ProjectPicker chosen={chosen} onChange={setChosen} holders={projects} />
        {losing.length > 0 && <UsedBy query={users} among={losing} />}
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
