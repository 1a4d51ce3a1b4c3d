import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { queryClient, type RouterInputs, trpc, trpcClient } from '../../base/api/trpc.ts'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import { FormDialog } from '../../fields/form/form-dialog.tsx'
import { useRequestForm } from '../../fields/form/use-request-form.ts'
import { type NamedProject, ProjectPicker } from '../../fields/secrets/project-picker.tsx'
import { ProjectsLine } from './projects-line.tsx'
import { UsedBy } from './used-by.tsx'

type Limited = Omit<RouterInputs['grants']['setLimit'], 'projectIds'>

const EFFECTS = {
  provider:
    'In other projects, agents that name it fail, live ones included. Those on the default use the next provider that their project has.',
  server: 'In other projects, its tools fail, live ones included.',
}

function ProviderLosers({ name, kept }: { name: string; kept: string[] }) {
  const { data: projects = [] } = useQuery(trpc.projects.list.queryOptions())
  const users = useQuery(trpc.providers.users.queryOptions({ name }, { gcTime: 0 }))
  return <UsedBy query={users} among={projects.filter(({ id }) => !kept.includes(id)).map((project) => project.name)} />
}

function LimitDialog({ kind, name, projects, onClose }: Limited & { projects?: NamedProject[]; onClose(): void }) {
  const form = useRequestForm({
    initial: { isLimited: projects !== undefined, chosen: projects?.map(({ id }) => id) ?? [] },
    async send({ isLimited, chosen }) {
      await trpcClient.grants.setLimit.mutate({ kind, name, projectIds: isLimited ? chosen : null })
      await queryClient.invalidateQueries(trpc.grants.pathFilter())
      onClose()
    },
  })
  const { isLimited, chosen } = form.values
  return (
    <FormDialog
      form={form}
      title={`Who can use ${name}?`}
      description="A change takes effect at once."
      submitLabel="Save"
      onClose={onClose}
    >
      <Checkbox
        label="Only some projects"
        hint={EFFECTS[kind]}
        checked={isLimited}
        onChange={({ target }) => form.set({ isLimited: target.checked })}
      />
      {isLimited && <ProjectPicker chosen={chosen} onChange={(ids) => form.set({ chosen: ids })} holders={projects} />}
      {isLimited && kind === 'provider' && <ProviderLosers name={name} kept={chosen} />}
    </FormDialog>
  )
}

/** Shows an admin which projects may use a provider or a stdio server, and changes that. */
export function ProjectLimit({ kind, name }: Limited) {
  const { data: limits } = useQuery(trpc.grants.limits.queryOptions({ kind }))
  const [isOpen, setOpen] = useState(false)
  if (!limits) return null
  const projects = limits.find((limit) => limit.name === name)?.projects
  return (
    <>
      <ProjectsLine of={name} projects={projects} onChange={() => setOpen(true)} />
      {isOpen && <LimitDialog kind={kind} name={name} projects={projects} onClose={() => setOpen(false)} />}
    </>
  )
}
