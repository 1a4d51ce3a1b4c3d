import { AppWindow } from 'lucide-react'
import { useShallow } from 'zustand/react/shallow'
import { lookColor } from '../../base/look/avatar.tsx'
import { cn } from '../../base/ui/cn.ts'
import { type Person, peopleAt, usePresence } from './presence-store.ts'

const usePeopleAt = (path: string | undefined) => usePresence(useShallow(({ people }) => peopleAt(people, path)))

const areHere = ([first, ...others]: Person[]) =>
  others.length > 0 ? `${first?.name} and ${others.length} more are here` : `${first?.name} is here`

export function PersonDot({ person, className }: { person: Person; className?: string }) {
  return (
    <span
      aria-hidden
      style={{ background: lookColor(person.isAway ? 'slate' : person.color) }}
      className={cn(
        'grid size-4 shrink-0 place-items-center rounded-full font-semibold text-[9px] text-on-accent uppercase',
        className,
      )}
    >
      {person.isTab ? <AppWindow className="size-[55%]" /> : [...person.name][0]}
    </span>
  )
}

/** For a row or a heading: who else has this selected. */
export function PresenceDots({ path }: { path: string | undefined }) {
  const people = usePeopleAt(path)
  if (people.length === 0) return null
  return (
    <span role="img" aria-label={areHere(people)} title={areHere(people)} className="ms-auto flex shrink-0 -space-x-1">
      {people.slice(0, 3).map((person) => (
        <PersonDot key={person.id} person={person} />
      ))}
    </span>
  )
}

/** For a card, which must be positioned: a frame in the colour of whoever else has it selected, with their name. */
export function PresenceFrame({ path }: { path: string | undefined }) {
  const people = usePeopleAt(path)
  const [first] = people
  if (!first) return null
  const color = lookColor(first.isAway ? 'slate' : first.color)
  return (
    <span style={{ borderColor: color }} className="pointer-events-none absolute -inset-px rounded-xl border-2">
      <span
        style={{ background: color }}
        className="absolute -top-2.5 right-3 max-w-[80%] truncate rounded-full px-2 py-px font-semibold text-on-accent text-xs"
      >
        {areHere(people)}
      </span>
    </span>
  )
}
