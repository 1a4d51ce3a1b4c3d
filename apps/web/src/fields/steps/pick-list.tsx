import { nameInWords } from '@baton/spec'
import { type LucideIcon, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { matchesQuery } from '../../base/ui/matches-query.ts'
import { type Step, useFlow } from './flow.ts'
import { SearchList, SearchRow } from './search-list.tsx'
import { StepFooter } from './step-footer.tsx'

const MAX_ROWS = 50

interface PickListProps {
  /** What is listed, in the plural. */
  noun: string
  icon: LucideIcon
  items: { name: string; description?: string; badge?: string }[]
  /** What to say while there are no items. */
  empty?: string
  next(name: string): Step
  create?: { label: string; step(): Step }
  /** More buttons for the footer. */
  children?: ReactNode
}

/** A step that picks one of some named things, or goes on to make a new one. */
export function PickList({ noun, icon, items, empty, next, create, children }: PickListProps) {
  const flow = useFlow()
  const [search, setSearch] = useState('')
  const matches = items.filter(({ name, description = '' }) =>
    matchesQuery(`${name} ${nameInWords(name)} ${description}`, search),
  )
  return (
    <>
      <SearchList noun={noun} empty={empty} search={search} onSearch={setSearch} more={matches.length - MAX_ROWS}>
        {matches.slice(0, MAX_ROWS).map(({ badge, ...item }) => (
          <SearchRow
            key={item.name}
            {...item}
            icon={icon}
            tone="tool"
            badge={badge && <Badge>{badge}</Badge>}
            onChoose={() => flow.go(next(item.name))}
          />
        ))}
      </SearchList>
      <StepFooter>
        {children}
        {create && (
          <Button variant="primary" onClick={() => flow.go(create.step())}>
            <Plus aria-hidden />
            {create.label}
          </Button>
        )}
      </StepFooter>
    </>
  )
}
