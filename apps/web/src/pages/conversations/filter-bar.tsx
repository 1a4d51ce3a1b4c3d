import { useQuery } from '@tanstack/react-query'
import { X } from 'lucide-react'
import { trpc } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { SearchInput } from '../../base/ui/search-input.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { customerName } from '../../panels/transcript/customer-name.ts'
import { FilterSelect, Filters, TimeFilter } from '../frame/filter-controls.tsx'
import { MARKS } from './marks.tsx'
import { API, DRAFT, MAX_SEARCH_CHARS, useConversationFilter } from './use-conversation-filter.ts'
import { channelsOf } from './who-and-where.tsx'

function CustomerFilter({ customerId }: { customerId: string }) {
  const { filter, change } = useConversationFilter()
  const { data } = useQuery(trpc.customers.get.queryOptions({ projectId: filter.projectId, customerId }))
  const name = data ? customerName(data.profile) : 'One customer'
  return (
    <Button
      aria-label={`${name}: remove this filter`}
      className="border-accent-line bg-accent-soft font-normal"
      onClick={() => change({ customer: undefined })}
    >
      <bdi className="max-w-40 truncate">{name}</bdi> <X />
    </Button>
  )
}

export function FilterBar() {
  const { search, filter, isNarrowed, change, clear } = useConversationFilter()
  const triggers = useDocument((project) => project.triggers)
  return (
    <search aria-label="Filter the conversations" className="flex flex-wrap items-center gap-2 border-b px-3.5 py-2">
      <SearchInput
        label="Search by words, customer, session or run"
        className="max-md:flex-1 md:w-93"
        maxLength={MAX_SEARCH_CHARS}
        query={search.find ?? ''}
        pauseMs={250}
        onSearch={(find) => change({ find: find || undefined }, { replace: true })}
      />
      <Filters isNarrowed={isNarrowed} onClear={clear}>
        <FilterSelect
          label="Status"
          value={filter.mark}
          options={Object.entries(MARKS).map(([mark, { label }]) => [mark, label])}
          onChange={(mark) => change({ mark })}
        />
        <FilterSelect
          label="Live trigger"
          value={search.via}
          options={[...channelsOf({ triggers }), [API, 'REST API'], [DRAFT, 'Draft chats']]}
          onChange={(via) => change({ via })}
        />
        <TimeFilter />
        {search.customer && <CustomerFilter customerId={search.customer} />}
      </Filters>
    </search>
  )
}
