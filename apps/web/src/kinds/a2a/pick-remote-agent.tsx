import { type A2aTool, type Owner, type Project, toolsOfProject } from '@baton/spec'
import { Globe, Plus } from 'lucide-react'
import { useState } from 'react'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { matchesQuery } from '../../base/ui/matches-query.ts'
import { useDocument } from '../../editor/document/document-store.ts'
import { toolsOf } from '../../fields/form/tools-of.ts'
import { useFlow } from '../../fields/steps/flow.ts'
import { SearchList, SearchRow } from '../../fields/steps/search-list.tsx'
import { StepFooter } from '../../fields/steps/step-footer.tsx'
import { a2aToolStep, connectAgentStep } from './connect-agent-step.tsx'

const MAX_ROWS = 50

/** The first tool for each URL, with only the keys that are about the remote agent and not about its caller. */
function remoteAgentsOf(project: Project): { name: string; tool: A2aTool }[] {
  const byUrl = new Map<string, { name: string; tool: A2aTool }>()
  for (const { name, tool } of toolsOfProject(project)) {
    if (tool.kind !== 'a2a' || byUrl.has(tool.url)) continue
    const { kind, url, description, headers, oauth } = tool
    byUrl.set(url, {
      name,
      tool: { kind, url, ...(description && { description }), ...(headers && { headers }), ...(oauth && { oauth }) },
    })
  }
  return [...byUrl.values()]
}

/** The A2A tab of Use Agent. */
export function PickRemoteAgent({ owner }: { owner: Owner }) {
  const flow = useFlow()
  const project = useDocument((document) => document)
  const [search, setSearch] = useState('')
  const matches = remoteAgentsOf(project).filter(({ name, tool }) =>
    matchesQuery([name, tool.url, tool.description].join(' '), search),
  )
  const attached = Object.values(toolsOf(project, owner)).map((tool) => tool.kind === 'a2a' && tool.url)

  return (
    <>
      <SearchList
        noun="remote agents"
        search={search}
        onSearch={setSearch}
        more={Math.max(0, matches.length - MAX_ROWS)}
        empty="This project uses no remote agents yet. Connect one by its URL."
      >
        {matches.slice(0, MAX_ROWS).map(({ name, tool }) => (
          <SearchRow
            key={tool.url}
            icon={Globe}
            tone="agent"
            name={tool.url}
            title={tool.url}
            description={tool.description ?? name}
            badge={attached.includes(tool.url) && <Badge tone="tool">Already a tool</Badge>}
            onChoose={() => flow.go(a2aToolStep(owner, tool, name))}
          />
        ))}
      </SearchList>
      <StepFooter>
        <Button variant="primary" onClick={() => flow.go(connectAgentStep(owner))}>
          <Plus aria-hidden />
          Connect by URL
        </Button>
      </StepFooter>
    </>
  )
}
