import { writeJson } from '@baton/spec'
import { Link } from '@tanstack/react-router'
import { useUser } from '../../base/api/session.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter } from '../../base/ui/dialog.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { SnippetBox, WaysInTabs } from '../../kinds/trigger-form/ways-in-tabs.tsx'
import type { WayIn } from '../../kinds/view/ways-in.ts'
import { closeProjectDialog } from './project-dialogs.ts'

const KEY = 'BATON_API_KEY'

function setUps(url: string, needsKey: boolean): WayIn[] {
  const headers = needsKey ? { Authorization: `Bearer \${env:${KEY}}` } : undefined
  const header = needsKey ? ` \\\n  --header "Authorization: Bearer $${KEY}"` : ''
  const setUp = (label: string, name: string, caption: string, text: string) => ({
    label,
    snippets: [{ name, caption, text }],
  })
  const inFile = (label: string, file: string, settings: object) =>
    setUp(label, `${label} settings`, `Put this in ${file}.`, writeJson(settings, 2))
  const other = needsKey ? ` Send the key as "Authorization: Bearer <key>".` : ''
  return [
    setUp('Claude Code', 'command', 'Run this in a terminal.', `claude mcp add --transport http baton ${url}${header}`),
    inFile('Cursor', '.cursor/mcp.json', { mcpServers: { baton: { url, headers } } }),
    inFile('VS Code', '.vscode/mcp.json', { servers: { baton: { type: 'http', url, headers } } }),
    setUp('Other', 'MCP URL', `Add an MCP server with the transport Streamable HTTP.${other}`, url),
  ]
}

export function CodingAgentDialog() {
  const name = useDocument((document) => document.name)
  const needsKey = !!useUser()
  const api = `${location.origin}/api/v1`
  return (
    <Dialog
      title="Connect a coding agent"
      description="It can edit the draft, try it and read the traces, while this canvas follows. No tool publishes or reads a secret."
      onOpenChange={closeProjectDialog}
    >
      <DialogBody>
        {needsKey && (
          <Callout>
            First make an API key with the purpose Build under{' '}
            <Link
              to="/projects/$name/access"
              params={{ name }}
              className="rounded-sm text-accent underline"
              onClick={closeProjectDialog}
            >
              Access
            </Link>
            , and put it in the environment variable <code className="font-mono text-xs">{KEY}</code>.
          </Callout>
        )}
        <WaysInTabs label="Coding agents" ways={setUps(`${api}/mcp`, needsKey)} />
        <section className="flex flex-col gap-1.5">
          <h3 className="font-medium">Then ask it</h3>
          <SnippetBox
            snippet={{
              name: 'prompt',
              text: `Read the Baton project "${name}", run its tests, and mend what fails.`,
            }}
          />
        </section>
        <section className="flex flex-col gap-1.5">
          <h3 className="font-medium">To edit the file by hand</h3>
          <SnippetBox
            snippet={{
              name: 'schema line',
              caption: 'With this first line in the YAML file, your editor completes keys and marks typos.',
              text: `# yaml-language-server: $schema=${api}/project.schema.json`,
            }}
          />
        </section>
      </DialogBody>
      <DialogFooter>
        <Button asChild variant="link" className="me-auto">
          <a href="/help/guides/coding-agents" target="_blank" rel="noopener">
            Read the guide
          </a>
        </Button>
        <Button autoFocus onClick={closeProjectDialog}>
          Done
        </Button>
      </DialogFooter>
    </Dialog>
  )
}
