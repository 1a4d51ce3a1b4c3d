import { useQuery } from '@tanstack/react-query'
import { SquareTerminal } from 'lucide-react'
import { trpc } from '../../base/api/trpc.ts'
import { ListRow } from '../../base/ui/list-row.tsx'
import { ListSection } from '../../base/ui/list-section.tsx'
import { ProjectLimit } from './project-limit.tsx'

export function HostServersSection() {
  const { data, ...query } = useQuery(trpc.mcp.servers.queryOptions())
  // Nothing on this page could add one.
  if (!query.error && !data?.fault && !data?.servers.length) return null
  return (
    <ListSection
      title="MCP servers on this host"
      description="The stdio servers in the file that BATON_MCP_SERVERS names. Each runs with its own credentials."
      query={query}
      empty={data?.fault ?? undefined}
      rows={data?.servers.map(({ name, fault }) => (
        <ListRow
          key={name}
          icon={<SquareTerminal />}
          title={name}
          details={
            <>
              {fault && <p className="text-danger">{fault}</p>}
              <ProjectLimit kind="server" name={name} />
            </>
          }
        />
      ))}
    />
  )
}
