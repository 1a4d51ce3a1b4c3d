import { skipToken, useMutation, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { countOf } from '../../base/format/count-of.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { Switch } from '../../base/ui/switch.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { parseNumber } from '../../fields/form/parse-number.ts'
import { reloadSettings, SettingsSection } from './settings-section.tsx'

const SUGGESTED_DAYS = 90

function RetentionForm({ saved }: { saved: number | null }) {
  const [edit, setEdit] = useState<{ isOn: boolean; text: string }>()
  const { isOn, text } = edit ?? { isOn: saved !== null, text: String(saved ?? SUGGESTED_DAYS) }
  const parsed = parseNumber(text, { whole: true, range: [1, 36_500] })
  const typed = parsed.error === undefined ? parsed.value : undefined
  const days = isOn ? typed : null
  const isChanged = days !== saved
  const doomed = useQuery(
    trpc.settings.runsOlderThan.queryOptions(days && isChanged ? { days } : skipToken, { gcTime: 0 }),
  )
  const save = useMutation(
    trpc.settings.setRetention.mutationOptions({
      async onSuccess(_, { days }) {
        toast.success(days ? `Runs are now kept for ${countOf(days, 'day')}` : 'Runs are now kept for ever')
        await reloadSettings()
        setEdit(undefined)
      },
    }),
  )
  // Nothing is deleted before the user has been told how much.
  const canSave = isChanged && (days === null || doomed.data !== undefined)
  const failure = save.error ?? doomed.error

  return (
    <form
      className="flex flex-col gap-3 px-4 py-3"
      onSubmit={(event) => {
        event.preventDefault()
        if (canSave && days !== undefined && !save.isPending) save.mutate({ days })
      }}
    >
      <Switch
        label="Delete old runs"
        hint={
          isOn
            ? 'A run goes with its trace and approval records, and a conversation and its memory go with its last run. A run that has not ended stays.'
            : 'Off: every run is kept.'
        }
        checked={isOn}
        onChange={({ target }) => setEdit({ isOn: target.checked, text })}
      />
      {isOn && (
        <Field
          label="Days to keep a run after it ends"
          error={parsed.error ?? (typed === undefined ? 'Enter a number of days.' : undefined)}
        >
          <Input
            inputMode="numeric"
            className="w-32"
            value={text}
            onChange={({ target }) => setEdit({ isOn, text: target.value })}
          />
        </Field>
      )}
      {days && isChanged && !doomed.error && (
        <Callout tone={doomed.data ? 'warning' : 'neutral'}>
          {doomed.data === undefined && 'Counting the runs that this would delete…'}
          {doomed.data === 0 && `No run ended more than ${countOf(days, 'day')} ago, so saving deletes none now.`}
          {!!doomed.data &&
            `Saving deletes ${countOf(doomed.data, 'run')} that ended more than ${countOf(days, 'day')} ago, across all projects. This cannot be undone.`}
        </Callout>
      )}
      {failure && <Callout tone="danger">{errorMessage(failure)}</Callout>}
      {isChanged && (
        <div className="flex gap-2">
          <Button
            type="submit"
            variant={doomed.data ? 'danger' : 'primary'}
            disabled={!canSave}
            loading={save.isPending}
          >
            {doomed.data ? `Save and delete ${countOf(doomed.data, 'run')}` : 'Save'}
          </Button>
          <Button onClick={() => setEdit(undefined)}>Cancel</Button>
        </div>
      )}
    </form>
  )
}

export function RetentionSection() {
  return (
    <SettingsSection id="retention" title="Retention" description="How long the runs of all projects are kept.">
      {({ retentionDays }) => <RetentionForm saved={retentionDays} />}
    </SettingsSection>
  )
}
