import type { Trigger } from '@baton/spec'
import { useDocument } from '../../../document/document-store.ts'
import { exampleCall } from '../../../kinds/example-calls.ts'
import { triggerKindViews } from '../../../kinds/index.ts'
import { Button } from '../../../ui/button.tsx'
import { Callout } from '../../../ui/callout.tsx'
import { CopyButton } from '../../../ui/copy-button.tsx'
import { Dialog, DialogBody, DialogFooter } from '../../../ui/dialog.tsx'
import { closeProjectDialog } from './project-dialogs.ts'
import { useLiveVersion } from './use-live-version.ts'

function Snippet({ text, copyLabel }: { text: string; copyLabel: string }) {
  return (
    <div className="flex items-start gap-1 rounded-md border bg-sunken py-0.5 ps-2.5 pe-0.5">
      <pre className="wrap-anywhere min-w-0 flex-1 whitespace-pre-wrap py-1.5 font-mono text-xs">{text}</pre>
      <CopyButton text={text} label={copyLabel} />
    </div>
  )
}

function LiveTrigger({ project, name, trigger }: { project: string; name: string; trigger: Trigger }) {
  const { label, icon: Icon } = triggerKindViews[trigger.kind]
  const call = exampleCall(trigger)
  const url = `${location.origin}/p/${project}${call?.route}`
  return (
    <section aria-label={name} className="flex flex-col gap-1.5">
      <h3 className="flex items-center gap-2 font-medium">
        <Icon aria-hidden className="size-3.5 text-trigger" />
        {label} <span className="truncate font-normal text-muted">with {trigger.agent}</span>
      </h3>
      {call && (
        <>
          <Snippet text={url} copyLabel="Copy URL" />
          <Snippet
            text={`curl ${url} \\\n  -H 'Content-Type: application/json' \\\n  -d '${JSON.stringify(call.body)}'`}
            copyLabel="Copy curl command"
          />
        </>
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
