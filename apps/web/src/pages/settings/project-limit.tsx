import { useMutation, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { queryClient, type RouterInputs, trpc } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import { Dialog, DialogBody, DialogFooter } from '../../base/ui/dialog.tsx'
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
  const [isLimited, setLimited] = useState(projects !== undefined)
  const [chosen, setChosen] = useState(projects?.map(({ id }) => id) ?? [])
  const save = useMutation(
    trpc.grants.setLimit.mutationOptions({
      onSuccess: () => queryClient.invalidateQueries(trpc.grants.pathFilter()).then(onClose),
    }),
  )
  return (
    <Dialog title={`Who can use ${name}?`} description="A change takes effect at once." onOpenChange={onClose}>
      <DialogBody>
        <Checkbox
          label="Only some projects"
          hint={EFFECTS[kind]}
          checked={isLimited}
          onChange={({ target }) => setLimited(target.checked)}
        />
        {isLimited && <ProjectPicker chosen={chosen} onChange={setChosen} holders={projects} />}
        {isLimited && kind === 'provider' && <ProviderLosers name={name} kept={chosen} />}
        {save.error && <Callout tone="danger">{errorMessage(save.error)}</Callout>}
      </DialogBody>
      <DialogFooter>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant="primary"
          loading={save.isPending}
          onClick={() => save.mutate({ kind, name, projectIds: isLimited ? chosen : null })}
        >
          Save
        </Button>
      </DialogFooter>
    </Dialog>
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
