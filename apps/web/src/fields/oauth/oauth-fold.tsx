import { type Tool, toolKind } from '@baton/spec'
import { at, type Binding } from '../form/binding.ts'
import { Fold } from '../form/fold.tsx'
import { GRANTS } from './grants.ts'
import { OAuthFields } from './oauth-fields.tsx'

/** The addresses that a tool names itself. */
const addressesOf = (tool: Tool): string[] => [
  ...('url' in tool && tool.url ? [tool.url] : []),
  ...(('hosts' in tool && tool.hosts) || []),
]

export function OAuthFold({ tool }: { tool: Binding<Tool> }) {
  const { value, form } = tool
  if (!value) return null
  const kind = toolKind(value)
  // Settings that a file brought stay in reach, so that they can be removed.
  if (!value.oauth && kind.signsIn?.(value, form.project) === false) return null
  const oauth = at(tool, 'oauth')
  return (
    <Fold
      title="OAuth Client Configuration"
      summary={value.oauth ? GRANTS[value.oauth.grant].label : 'None'}
      bindings={[oauth]}
    >
      {kind.link && (
        <p className="-mt-1 -mb-2 text-muted text-sm">
          Signs in the agent's tools that have no credentials of their own.
        </p>
      )}
      <OAuthFields oauth={oauth} addresses={addressesOf(value)} optional />
    </Fold>
  )
}
