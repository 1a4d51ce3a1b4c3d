import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { trpc, trpcClient } from '../../base/api/trpc.ts'
import { FormDialog } from '../../fields/form/form-dialog.tsx'
import { useRequestForm } from '../../fields/form/use-request-form.ts'
import { ProjectPicker } from '../../fields/secrets/project-picker.tsx'
import { type ListedSecret, refreshSecrets } from '../../fields/secrets/use-secrets.ts'
import { UsedBy } from './used-by.tsx'

export function ShareSecretDialog({ secret: { name, projects }, onClose }: { secret: ListedSecret; onClose(): void }) {
  // As it was when the dialog opened, so that saving undoes nobody else's change.
  const [held] = useState(projects.map(({ id }) => id))
  const without = (ids: string[], others: string[]) => ids.filter((id) => !others.includes(id))
  const form = useRequestForm({
    initial: { chosen: held },
    async send({ chosen }) {
      await trpcClient.secrets.share.mutate({ name, giveTo: without(chosen, held), takeFrom: without(held, chosen) })
      await refreshSecrets()
      onClose()
    },
  })
  const losing = projects
    .filter(({ id }) => held.includes(id) && !form.values.chosen.includes(id))
    .map((project) => project.name)
  const users = useQuery(trpc.secrets.users.queryOptions({ name }, { gcTime: 0 }))
  return (
    <FormDialog
      form={form}
      title={`Who can use ${name}?`}
      description="Every builder of a project that has it can call whatever it opens."
      submitLabel="Save"
      onClose={onClose}
    >
      <ProjectPicker chosen={form.values.chosen} onChange={(chosen) => form.set({ chosen })} holders={projects} />
      {losing.length > 0 && <UsedBy query={users} among={losing} />}
    </FormDialog>
  )
}
