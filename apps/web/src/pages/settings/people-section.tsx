import { useMutation, useQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { Ellipsis, Link2, Plus, ScrollText, Shield, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { refreshSession } from '../../base/api/refresh-session.ts'
import { queryClient, type RouterOutputs, trpc, trpcClient } from '../../base/api/trpc.ts'
import { formatMoment } from '../../base/format/run-figures.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { ListSection } from '../../base/ui/list-section.tsx'
import { Menu, MenuItem, MenuSeparator } from '../../base/ui/menu.tsx'
import { PersonLabel } from '../../base/ui/person-label.tsx'
import { ShownOnce } from '../../base/ui/shown-once.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { FormDialog } from '../../fields/form/form-dialog.tsx'
import { TextField } from '../../fields/form/text-field.tsx'
import { useRequestForm } from '../../fields/form/use-request-form.ts'

type Person = RouterOutputs['people']['list'][number]

const reload = () => Promise.all([queryClient.invalidateQueries(trpc.people.pathFilter()), refreshSession()])

type IssuedLink = RouterOutputs['people']['issueLink']

function OneTimeLink({ link, onClose }: { link: IssuedLink; onClose(): void }) {
  const hint = `Baton sends no mail, so pass it on yourself. It works once, until ${formatMoment(link.expiresAt)}.`
  return (
    <ShownOnce
      label={link.hasJoined ? 'Reset link' : 'Invitation link'}
      value={location.origin + link.path}
      hint={hint}
      onClose={onClose}
    />
  )
}

function NewLinkDialog({ person, ...dialog }: { title: string; person: Person; onClose(): void }) {
  const form = useRequestForm({ initial: { userId: person.id }, send: (of) => trpcClient.people.issueLink.mutate(of) })
  const renderResult = (link: IssuedLink) => <OneTimeLink link={link} onClose={dialog.onClose} />
  return (
    <FormDialog waits form={form} submitLabel="Make link" renderResult={renderResult} {...dialog}>
      <p className="wrap-anywhere">
        Whoever has the link can choose a password for {person.name}. Any earlier link stops working.
      </p>
    </FormDialog>
  )
}

function InviteDialog({ onClose }: { onClose(): void }) {
  const form = useRequestForm({
    initial: { email: '', isAdmin: false },
    send: (person) => trpcClient.people.invite.mutate(person).finally(() => void reload()),
  })
  return (
    <FormDialog
      waits
      form={form}
      title="Invite someone"
      submitLabel="Make invitation link"
      renderResult={(link) => <OneTimeLink link={link} onClose={onClose} />}
      onClose={onClose}
    >
      <TextField binding={form.field('email')} label="Email" input={{ type: 'email', required: true }} />
      <Checkbox
        label="Admin"
        hint="Can do everything in every project, and manages people, models and settings."
        checked={form.values.isAdmin}
        onChange={({ target }) => form.set({ isAdmin: target.checked })}
      />
    </FormDialog>
  )
}

function PersonRow({ person }: { person: Person }) {
  const { id: userId, name, isAdmin, hasJoined, roles } = person
  const [dialog, setDialog] = useState<'link' | 'remove'>()
  const close = () => setDialog(undefined)
  const removal = useMutation(trpc.people.remove.mutationOptions({ onSuccess: reload }))
  const promotion = useMutation(
    trpc.people.setAdmin.mutationOptions({ onSuccess: reload, onError: (error) => toast.error(errorMessage(error)) }),
  )
  const projects = roles.map(({ role, project }) => `${role} of ${project.name}`).join(', ') || 'in no project yet'
  const linkLabel = hasJoined ? 'Password reset link' : 'New invitation link'
  return (
    <li>
      <PersonLabel person={person} detail={isAdmin ? undefined : projects} />
      {isAdmin && <Badge tone="accent">Admin</Badge>}
      <Menu
        trigger={
          <IconButton label={`Actions for ${name}`}>
            <Ellipsis />
          </IconButton>
        }
      >
        <MenuItem icon={<Link2 />} onSelect={() => setDialog('link')}>
          {linkLabel}
        </MenuItem>
        <MenuItem icon={<Shield />} onSelect={() => promotion.mutate({ userId, isAdmin: !isAdmin })}>
          {isAdmin ? 'Take admin rights away' : 'Make admin'}
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={<Trash2 />} danger onSelect={() => setDialog('remove')}>
          Remove
        </MenuItem>
      </Menu>
      {dialog === 'link' && <NewLinkDialog title={linkLabel} person={person} onClose={close} />}
      <ConfirmDialog
        open={dialog === 'remove'}
        title={`Remove ${name}?`}
        description="They are signed out at once, and leave every project. The API keys that they made go on working."
        confirmLabel="Remove person"
        mutation={removal}
        onConfirm={() => removal.mutate({ userId })}
        onOpenChange={close}
      />
    </li>
  )
}

export function PeopleSection() {
  const people = useQuery(trpc.people.list.queryOptions())
  const [isInviting, setInviting] = useState(false)
  return (
    <>
      <ListSection
        title="People"
        description="Only those who are invited can sign in. Give them a role under a project's Access tab."
        actions={
          <>
            <Button asChild>
              <Link to="/settings/audit">
                <ScrollText />
                Audit log
              </Link>
            </Button>
            <Button onClick={() => setInviting(true)}>
              <Plus />
              Invite
            </Button>
          </>
        }
        query={people}
        rows={people.data?.map((person) => <PersonRow key={person.id} person={person} />)}
      />
      {isInviting && <InviteDialog onClose={() => setInviting(false)} />}
    </>
  )
}
