import type { Trigger } from '@baton/spec'
import { ExternalLink } from 'lucide-react'
import { useDocument } from '../../../document/document-store.ts'
import { triggerKindViews } from '../../../kinds/index.ts'
import type { TriggerKindView } from '../../../kinds/kind-view.ts'
import type { Snippet } from '../../../kinds/ways-in.ts'
import { Button } from '../../../ui/button.tsx'
import { Callout } from '../../../ui/callout.tsx'
import { CopyButton } from '../../../ui/copy-button.tsx'
import { Dialog, DialogBody, DialogFooter } from '../../../ui/dialog.tsx'
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../../ui/tabs.tsx'
import { closeProjectDialog } from './project-dialogs.ts'
import { useLiveVersion } from './use-live-version.ts'

function SnippetBox({ snippet: { name, text, caption, opens } }: { snippet: Snippet }) {
  return (
    <>
      {caption && <p className="wrap-anywhere text-muted text-sm">{caption}</p>}
      <div className="flex items-start gap-1 rounded-md border bg-sunken py-0.5 ps-2.5 pe-0.5">
        <pre className="wrap-anywhere min-w-0 flex-1 whitespace-pre-wrap py-1.5 font-mono text-xs">{text}</pre>
        {opens && (
          <Button asChild variant="ghost" size="sm">
            <a href={text} target="_blank" rel="noopener noreferrer">
              <ExternalLink /> Open
            </a>
          </Button>
        )}
        <CopyButton text={text} label={`Copy ${name}`} />
      </div>
    </>
  )
}

function LiveTrigger({ project, name, trigger }: { project: string; name: string; trigger: Trigger }) {
  const { label, icon: Icon, waysIn } = triggerKindViews[trigger.kind] as TriggerKindView<Trigger>
  const ways = waysIn?.(trigger, `${location.origin}/p/${project}`) ?? []
  return (
    <section aria-label={name} className="flex flex-col gap-1.5">
      <h3 className="flex items-center gap-2 font-medium">
        <Icon aria-hidden className="size-3.5 text-trigger" />
        {label} <span className="truncate font-normal text-muted">with {trigger.agent}</span>
      </h3>
      {ways[0] && (
        <Tabs defaultValue="0">
          <TabsList aria-label={`Ways in to ${name}`} className="flex-wrap">
            {ways.map(({ label }, index) => (
              <TabsTrigger key={label} value={String(index)}>
                {label}
              </TabsTrigger>
            ))}
          </TabsList>
          {ways.map(({ label, snippets }, index) => (
            <TabsContent key={label} value={String(index)} className="mt-2 flex flex-col gap-1.5">
              {snippets.map((snippet) => (
                <SnippetBox key={snippet.name} snippet={snippet} />
              ))}
            </TabsContent>
          ))}
        </Tabs>
      )}
    </section>
  )
}

export function LiveDialog() {
  const project = useDocument((document) => document.name)
  const live = useLiveVersion()
  if (!live) return null
  const triggers = Object.entries(live.document.triggers ?? {})
  return (
    <Dialog
      title={`Version ${live.version} is live`}
      description={live.isBehind ? 'The draft has changes that are not published yet.' : 'It is the same as the draft.'}
      onOpenChange={closeProjectDialog}
    >
      <DialogBody>
        {triggers.length === 0 && (
          <Callout tone="warning">This version has no trigger, and so no URL. Add one, and publish again.</Callout>
        )}
        {triggers.map(([name, trigger]) => (
          <LiveTrigger key={name} project={project} name={name} trigger={trigger} />
        ))}
      </DialogBody>
      <DialogFooter>
        <Button autoFocus onClick={closeProjectDialog}>
          Done
        </Button>
      </DialogFooter>
    </Dialog>
  )
}
