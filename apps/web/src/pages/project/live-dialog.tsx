import { agentTitle, type Trigger } from '@baton/spec'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter } from '../../base/ui/dialog.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { useLiveVersion } from '../../editor/versions/use-live-version.ts'
import { triggerView } from '../../kinds/index.ts'
import { TriggerBadge } from '../../kinds/trigger-form/trigger-badge.tsx'
import { STATUS_TONES, useTriggerState } from '../../kinds/trigger-form/use-trigger-state.ts'
import { WaysInTabs } from '../../kinds/trigger-form/ways-in-tabs.tsx'
import { AddTriggerLink } from './add-trigger-link.tsx'
import { closeProjectDialog } from './project-dialogs.ts'

interface LiveTriggerProps {
  project: string
  name: string
  trigger: Trigger
  /** The title of its agent. */
  agent: string
}

function LiveTrigger({ project, name, trigger, agent }: LiveTriggerProps) {
  const { label, icon: Icon, subject, waysIn } = triggerView(trigger)
  const state = useTriggerState(name, trigger)
  const ways = waysIn?.(trigger, `${location.origin}/p/${project}`) ?? []
  return (
    <section aria-label={name} className="flex flex-col gap-1.5">
      <h3 className="flex items-center gap-2 font-medium">
        <Icon aria-hidden className="size-3.5 text-trigger" />
        <span className="shrink-0">{label}</span>{' '}
        <span className="truncate font-normal text-muted">
          {ways.length === 0 && subject?.(trigger)} with {agent}
        </span>
        <TriggerBadge name={name} trigger={trigger} className="ms-auto" />
      </h3>
      {state?.detail && state.status !== 'listening' && (
        <Callout tone={STATUS_TONES[state.status]}>{state.detail}</Callout>
      )}
      {ways[0] && <WaysInTabs label={`Ways in to ${name}`} ways={ways} />}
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
          <Callout tone="warning">
            This version has no trigger, and so no URL. <AddTriggerLink />
          </Callout>
        )}
        {triggers.map(([name, trigger]) => (
          <LiveTrigger
            key={name}
            project={project}
            name={name}
            trigger={trigger}
            agent={agentTitle(live.document, trigger.agent)}
          />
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
