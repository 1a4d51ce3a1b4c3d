import { nameInWords, ownerTitle, type Project } from '@baton/spec'
import { useNavigate } from '@tanstack/react-router'
import { Tooltip } from '../../base/ui/tooltip.tsx'
import { getDocument, useDocument } from '../../editor/document/document-store.ts'
import { PersonDot } from '../../editor/presence/presence-marks.tsx'
import { type Person, usePresence } from '../../editor/presence/presence-store.ts'
import { selectionAt } from '../../editor/view/selection.ts'

const MAX_SHOWN = 4

function describe({ name, isAway, selected }: Person, project: Project): string {
  const at = selectionAt(selected[0])
  const section = at?.kind === 'agent' ? 'agents' : at?.kind === 'definition' ? 'definitions' : undefined
  const title = at && (section ? ownerTitle(project, { section, name: at.name }) : nameInWords(at.name))
  return `${name}${isAway ? ' (away)' : ''}${title ? `, at ${title}` : ''}`
}

const DOT = 'size-6.5 text-xs ring-2 ring-surface'

function Face({ person }: { person: Person }) {
  const label = useDocument((project) => describe(person, project))
  const navigate = useNavigate()
  const [select] = person.selected
  const dot = <PersonDot person={person} className={DOT} />
  const go = () =>
    navigate({
      to: '/projects/$name',
      params: { name: getDocument().name },
      search: (search) => ({ ...search, select }),
    })
  return (
    <Tooltip content={label}>
      {select ? (
        <button type="button" aria-label={label} className="rounded-full" onClick={go}>
          {dot}
        </button>
      ) : (
        <span role="img" aria-label={label}>
          {dot}
        </span>
      )}
    </Tooltip>
  )
}

/** Who else has the project open. A click goes to what they have selected. */
export function PeopleHere() {
  const people = usePresence((state) => state.people)
  if (people.length === 0) return null
  const more = people.slice(MAX_SHOWN)
  return (
    <ul aria-label="Also here" className="flex shrink-0 items-center max-md:hidden">
      {people.slice(0, MAX_SHOWN).map((person) => (
        <li key={person.id} className="flex">
          <Face person={person} />
        </li>
      ))}
      {more.length > 0 && (
        <li title={more.map(({ name }) => name).join(', ')} className="ps-1 text-muted text-sm">
          +{more.length}
        </li>
      )}
    </ul>
  )
}
