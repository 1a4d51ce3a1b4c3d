import { addFromLibrary, BatonError, type MergedEntry, type Project } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { current, produce } from 'immer'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { useIsAdmin } from '../../base/api/session.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { DialogBody } from '../../base/ui/dialog.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Select } from '../../base/ui/select.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { BundleContents } from '../library/bundle-contents.tsx'
import { type LibraryEntry, refreshLibrary, useBundle } from '../library/library-queries.ts'
import { VersionNotes } from '../library/version-notes.tsx'
import { useFlow } from '../steps/flow.ts'
import { StepFooter } from '../steps/step-footer.tsx'
import { configureAgentStep } from './configure-agent-step.tsx'
import type { AgentPlan } from './use-add-agent.tsx'

function describeClashes(merged: MergedEntry[]): string | undefined {
  const clashes = merged.filter(({ name, nameInFragment }) => name !== nameInFragment)
  if (clashes.length === 0) return undefined
  return `Some names were taken: ${clashes.map(({ name, nameInFragment }) => `${nameInFragment} is ${name} here`).join(', ')}.`
}

/** A step that shows an entry, and copies one of its versions into the project. */
export function LibraryEntryView({ plan, entry }: { plan: AgentPlan; entry: LibraryEntry }) {
  const { name, versions } = entry
  const flow = useFlow()
  const [version, setVersion] = useState(entry.newest.version)
  const [isRemoving, setRemoving] = useState(false)
  const { data: bundle, isLoading, error } = useBundle(entry, version)
  const copy = Object.entries(flow.project.definitions ?? {}).find(
    ([, { source }]) => source?.name === name && source.version === version,
  )?.[0]
  const remove = useMutation({
    mutationFn: () => trpcClient.library.remove.mutate({ name }).then(refreshLibrary),
    onSuccess: () => flow.back?.(),
  })

  function add(): void {
    if (!bundle) return
    const copyInto = (draft: Project) => addFromLibrary(draft, current(draft), { version, bundle })
    try {
      let merged: MergedEntry[] = []
      produce(flow.project, (draft) => {
        merged = copyInto(draft)
      })
      if (!merged[0]) return
      const clashes = describeClashes(merged)
      if (clashes) toast.info(clashes)
      flow.make(`Add ${name}`, copyInto, configureAgentStep(plan, merged[0].name))
    } catch (refusal) {
      if (!(refusal instanceof BatonError)) throw refusal
      toast.error(refusal.message)
    }
  }

  return (
    <>
      <DialogBody>
        <Field label="Version">
          <Select value={version} onChange={(event) => setVersion(Number(event.target.value))}>
            {versions.map((listed) => (
              <option key={listed.version} value={listed.version}>
                v{listed.version}
                {listed.version === entry.newest.version && ' (newest)'}
              </option>
            ))}
          </Select>
        </Field>
        <VersionNotes versions={versions.filter((listed) => listed.version === version)} />
        {copy && <Callout>This project has this version already, as {copy}.</Callout>}
        {isLoading && <SkeletonRows label={`Loading ${name}`} />}
        {bundle && <BundleContents bundle={bundle} />}
        {!bundle && !isLoading && (
          <Callout tone="danger">{error ? errorMessage(error) : `${name} has been removed from the library.`}</Callout>
        )}
      </DialogBody>
      <StepFooter>
        <Button className="text-danger" disabled={!useIsAdmin()} onClick={() => setRemoving(true)}>
          Remove from Library
        </Button>
        {copy ? (
          <Button variant="primary" onClick={() => flow.go(configureAgentStep(plan, copy))}>
            Use {copy}
          </Button>
        ) : (
          <Button variant="primary" disabled={!bundle} onClick={add}>
            Add to Project
          </Button>
        )}
      </StepFooter>
      <ConfirmDialog
        open={isRemoving}
        onOpenChange={setRemoving}
        title={`Remove ${name} from the library?`}
        description="Every version of it goes, for good. Projects that have added it keep their copies."
        confirmLabel="Remove"
        mutation={remove}
        onConfirm={() => remove.mutate()}
      />
    </>
  )
}
