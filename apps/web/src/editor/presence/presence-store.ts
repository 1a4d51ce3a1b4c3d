import { AGENT_COLORS, type AgentColor, sameData, type Visitor } from '@baton/spec'
import { create } from 'zustand'
import { useSession } from '../../base/api/session.ts'

/** Somebody else who has the project open, in however many tabs. */
export interface Person {
  id: string
  name: string
  color: AgentColor
  /** Whether this is another tab of the user's own, or of somebody who has not signed in. */
  isTab: boolean
  isAway: boolean
  /** Paths into the document. */
  selected: string[]
}

export const usePresence = create<{ people: Person[] }>(() => ({ people: [] }))

/** Indigo is left out, since it is the colour of the user's own selection. */
const COLORS = AGENT_COLORS.filter((color) => color !== 'indigo' && color !== 'slate')

/** The same in every tab, since it comes from the id. */
const colorOf = (id: string) =>
  COLORS[[...id].reduce((sum, character) => sum + character.charCodeAt(0), 0) % COLORS.length] ?? 'pink'

export function showVisitors(visitors: Visitor[]): void {
  const me = useSession.getState().session?.user?.id
  const byId = new Map<string, Person>()
  for (const { id: tab, person, selected, isVisible } of visitors) {
    const id = person?.id ?? tab
    const known = byId.get(id)
    const isTab = !person || person.id === me
    byId.set(id, {
      id,
      name: person && !isTab ? person.name : 'Another tab',
      color: colorOf(id),
      isTab,
      isAway: !isVisible && known?.isAway !== false,
      selected: [...(known?.selected ?? []), ...selected],
    })
  }
  const people = [...byId.values()]
  if (!sameData(people, usePresence.getState().people)) usePresence.setState({ people })
}

/** Those who have selected the thing at `path`, or something inside it, such as one of an agent's tools. */
export const peopleAt = (people: Person[], path: string | undefined): Person[] =>
  people.filter(({ selected }) => selected.some((one) => one === path || one.startsWith(`${path}.`)))
