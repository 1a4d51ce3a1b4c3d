import { VALUE_PREFIX } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { Pencil, Plus, Tag, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { useIsAdmin } from '../../base/api/session.ts'
import { trpc } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { ListRow } from '../../base/ui/list-row.tsx'
import { ListSection } from '../../base/ui/list-section.tsx'
import { type ListedValue, useValues } from '../../fields/form/use-values.ts'
import { ValueDialog } from '../../fields/form/value-dialog.tsx'
import { DeleteNamedDialog } from './delete-named-dialog.tsx'
import { LackingRow, useLacking } from './lacking-row.tsx'
import { UsedBy } from './used-by.tsx'

function ValueRow({ listed }: { listed: ListedValue }) {
  const { name, value, source } = listed
  const isAdmin = useIsAdmin()
  const [action, setAction] = useState<'change' | 'delete'>()
  const close = () => setAction(undefined)
  const users = useQuery(trpc.values.users.queryOptions({ name }, { enabled: isAdmin, gcTime: 0 }))
  const projects = users.data?.map(({ project }) => project).join(', ')
  return (
    <ListRow
      icon={<Tag />}
      title={name}
      details={
        <>
          <p dir="ltr" className="line-clamp-2 text-fg">
            {value}
          </p>
          {users.data && <p>{projects ? `Used by ${projects}` : 'Not used'}</p>}
        </>
      }
    >
      {source === 'environment' && <span className="text-muted text-sm">From {VALUE_PREFIX + name}</span>}
      {source === 'settings' && isAdmin && (
        <div className="flex">
          <IconButton label={`Change ${name}`} onClick={() => setAction('change')}>
            <Pencil />
          </IconButton>
          <IconButton label={`Delete ${name}`} onClick={() => setAction('delete')}>
            <Trash2 />
          </IconButton>
        </div>
      )}
      {action === 'change' && (
        <ValueDialog initial={listed} changes onClose={close}>
          <UsedBy query={users} />
        </ValueDialog>
      )}
      {action === 'delete' && <DeleteNamedDialog noun="value" name={name} onClose={close} />}
    </ListRow>
  )
}

export function ValuesSection() {
  const { data: values, ...query } = useValues()
  const isAdmin = useIsAdmin()
  const [adding, setAdding] = useState<{ name?: string }>()
  const lacking = useLacking('value').map((lack) => (
    <LackingRow key={`lacking ${lack.name}`} lack={lack}>
      <Button size="sm" aria-label={`Add ${lack.name}`} onClick={() => setAdding({ name: lack.name })}>
        Add
      </Button>
    </LackingRow>
  ))
  return (
    <>
      <ListSection
        title="Values"
        description="Addresses and IDs that differ from one server to the next. They are not secret: the members of any project can read them."
        actions={
          isAdmin && (
            <Button disabled={!values} onClick={() => setAdding({})}>
              <Plus />
              Add value
            </Button>
          )
        }
        query={query}
        empty={`None yet. ${isAdmin ? 'Add one' : 'An admin can add one'} when a project must reach other systems in production than on a laptop.`}
        rows={values && [...lacking, ...values.map((listed) => <ValueRow key={listed.name} listed={listed} />)]}
      />
      {adding && <ValueDialog initial={adding} onClose={() => setAdding(undefined)} />}
    </>
  )
}
