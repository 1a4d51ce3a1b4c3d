import { useQuery } from '@tanstack/react-query'
import { SquareTerminal } from 'lucide-react'
import { trpc } from '../../base/api/trpc.ts'
import { ListSection } from '../../base/ui/list-section.tsx'
import { ProjectLimit } from './project-limit.tsx'

export function HostServersSection() {
  const { data, ...query } = useQuery(trpc.mcp.servers.queryOptions())
  return (
    <ListSection
      title="MCP servers on this host"
      description="The stdio servers in the file that BATON_MCP_SERVERS names. Each runs with its own credentials."
      query={query}
      empty={data?.fault ?? 'None are defined.'}
      rows={data?.servers.map(({ name, fault }) => (
        <li key={name}>
          <span className="grid size-8 shrink-0 place-items-center rounded-lg bg-tool-soft text-tool">
            <SquareTerminal aria-hidden className="size-4" />
          </span>
          <div className="min-w-0 flex-1">
            <p className="truncate font-semibold">{name}</p>
            {fault && <p className="text-danger text-sm">{fault}</p>}
            <ProjectLimit kind="server" name={name} />
          </div>
        </li>
      ))}
    />
  )
}
