import { skipToken, useQuery } from '@tanstack/react-query'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc, trpcClient } from '../../base/api/trpc.ts'
import { countOf } from '../../base/format/count-of.ts'
import { Callout } from '../../base/ui/callout.tsx'
import { Switch } from '../../base/ui/switch.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { PageForm } from '../../fields/form/page-form.tsx'
import { parseNumber } from '../../fields/form/parse-number.ts'
import { TextField } from '../../fields/form/text-field.tsx'
import { useRequestForm } from '../../fields/form/use-request-form.ts'
import { reloadSettings, SettingsSection } from './settings-section.tsx'

const SUGGESTED_DAYS = 90

/** The days to keep a run, where null keeps it for ever. */
function readDays({ isOn, days }: { isOn: boolean; days: string }): { days: number | null; fault?: string } {
  const parsed = parseNumber(days, { whole: true, range: [1, 36_500] })
  if (!isOn) return { days: null }
  if (parsed.error === undefined && parsed.value) return { days: parsed.value }
  return { days: null, fault: parsed.error ?? 'Enter a number of days.' }
}

function RetentionForm({ saved }: { saved: number | null }) {
  const form = useRequestForm({
    initial: { isOn: saved !== null, days: String(saved ?? SUGGESTED_DAYS) },
    faults: (values) => ({ days: readDays(values).fault }),
    checksAtOnce: true,
    async send(values) {
      const { days } = readDays(values)
      await trpcClient.settings.setRetention.mutate({ days })
      toast.success(days ? `Runs are now kept for ${countOf(days, 'day')}` : 'Runs are now kept for ever')
      await reloadSettings()
    },
  })
  const { isOn } = form.values
  const { days, fault } = readDays(form.values)
  const isChanged = fault !== undefined || days !== saved
  const doomed = useQuery(
    trpc.settings.runsOlderThan.queryOptions(days && isChanged ? { days } : skipToken, { gcTime: 0 }),
  )
  return (
    <PageForm
      form={form}
      className="px-4 py-3"
      isChanged={isChanged}
      // Nothing is deleted before the user has been told how much.
      disabled={isOn && doomed.data === undefined}
      variant={doomed.data ? 'danger' : 'primary'}
      submitLabel={doomed.data ? `Save and delete ${countOf(doomed.data, 'run')}` : 'Save'}
    >
      <Switch
        label="Delete old runs"
        hint={
          isOn
            ? 'A run goes with its trace and approval records, and a conversation and its memory go with its last run. A run that has not ended stays.'
            : 'Off: every run is kept.'
        }
        checked={isOn}
        onChange={({ target }) => form.set({ isOn: target.checked })}
      />
      {isOn && (
        <TextField
          binding={form.field('days')}
          label="Days to keep a run after it ends"
          input={{ inputMode: 'numeric', className: 'w-32' }}
        />
      )}
      {days && isChanged && !doomed.error && (
        <Callout tone={doomed.data ? 'warning' : 'neutral'}>
          {doomed.data === undefined && 'Counting the runs that this would delete…'}
          {doomed.data === 0 && `No run ended more than ${countOf(days, 'day')} ago, so saving deletes none now.`}
          {!!doomed.data &&
            `Saving deletes ${countOf(doomed.data, 'run')} that ended more than ${countOf(days, 'day')} ago, across all projects. This cannot be undone.`}
        </Callout>
      )}
      {doomed.error && <Callout tone="danger">{errorMessage(doomed.error)}</Callout>}
    </PageForm>
  )
}

export function RetentionSection() {
  return (
    <SettingsSection id="retention" title="Retention" description="How long the runs of all projects are kept.">
      {({ retentionDays }) => <RetentionForm saved={retentionDays} />}
    </SettingsSection>
  )
}
