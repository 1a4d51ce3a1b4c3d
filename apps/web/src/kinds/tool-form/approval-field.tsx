import {
  type ApprovalRule,
  approvalRule,
  type CallSettings,
  type KnownNames,
  sameData,
  sendsTopic,
  valueAt,
} from '@baton/spec'
import { useState } from 'react'
import { SegmentedControl } from '../../base/ui/segmented-control.tsx'
import { Switch } from '../../base/ui/switch.tsx'
import { FieldLink } from '../../editor/problems/field-link.tsx'
import { ConditionField } from '../../fields/expressions/condition-field.tsx'
import { at, type Binding, bind, type Form, fieldPath, setAt, setValue } from '../../fields/form/binding.ts'
import { DurationField } from '../../fields/form/duration-field.tsx'
import { ApproversField } from './approvers-field.tsx'
import { SummaryField } from './summary-field.tsx'

const LABEL = 'Requires Approval'

const MODES = [
  { value: 'always', label: 'Always' },
  { value: 'when', label: 'Only when…' },
] as const

/** Binds an approval as a record. One with no keys is stored in its short form, `true`. */
function bindRule({ form, path }: Binding<unknown>): Binding<ApprovalRule> {
  const edit: typeof form.edit = (label, recipe, options) =>
    form.edit(
      label,
      (draft) => {
        if (valueAt(draft, path) === true) setAt(draft, path, {})
        recipe(draft)
        if (sameData(valueAt(draft, path), {})) setAt(draft, path, true)
      },
      options,
    )
  return bind({ ...form, edit }, path)
}

interface ApprovalFieldProps {
  settings: Binding<CallSettings>
  /** What its summary and its condition can refer to. */
  names: KnownNames
  /** It is for all of a server's tools, of which some may only read. */
  hasMembers?: boolean
}

function WhereItAsks({ form: { project, isPreview } }: { form: Form }) {
  const { slack, email } = project.notifications ?? {}
  const asks = (way?: object) => way && sendsTopic(way, 'approvals')
  const places = ['in the inbox', asks(slack) && 'in Slack', asks(email) && 'by email'].flatMap((place) => place || [])
  return (
    <p className="text-muted text-sm">
      Once published, it asks {new Intl.ListFormat('en').format(places)}.{' '}
      {/* Following a link would close the dialog. */}
      {places.length === 1 && !isPreview && (
        <FieldLink path="notifications.slack" className="rounded-sm text-fg underline">
          Send approvals to Slack or email
        </FieldLink>
      )}
    </p>
  )
}

function RuleFields({ settings, names, hasMembers }: ApprovalFieldProps) {
  const rule = bindRule(at(settings, 'approval'))
  const when = at(rule, 'when')
  const writesOnly = at(rule, 'writesOnly')
  // The field stays while it is empty, which the document cannot tell from "always".
  const [isConditional, setConditional] = useState(false)
  if (when.value && !isConditional) setConditional(true)

  function choose(mode: 'always' | 'when'): void {
    if (mode === 'always' && when.value !== undefined) setValue(when, 'Condition', undefined)
    setConditional(mode === 'when')
  }

  return (
    <div className="flex flex-col gap-3 border-s-2 ps-3">
      <SummaryField binding={at(rule, 'summary')} names={names} />
      {(hasMembers || writesOnly.value) && (
        <Switch
          data-field={fieldPath(writesOnly)}
          label="Only for Writes"
          hint={
            hasMembers
              ? 'Tools that the server marks read-only run at once. All others ask, also those that it adds later.'
              : 'A call that only reads runs at once.'
          }
          checked={writesOnly.value === true}
          onChange={({ target }) => setValue(writesOnly, 'Only for Writes', target.checked || undefined)}
        />
      )}
      <SegmentedControl
        label="When to ask"
        options={MODES}
        value={isConditional ? 'when' : 'always'}
        onChange={choose}
      />
      {isConditional && (
        <ConditionField
          binding={when}
          label="Condition"
          names={names}
          hint={
            when.value
              ? 'A call asks if this is true, or cannot be evaluated. Any other runs at once.'
              : 'Until there is a condition, every call asks.'
          }
        />
      )}
      <DurationField
        binding={at(rule, 'timeoutSeconds')}
        label="Time to Decide"
        placeholder="No limit"
        hint="If nobody decides in this time, the call is rejected."
        maxDays={365}
      />
      <ApproversField binding={at(rule, 'approvers')} />
      <WhereItAsks form={settings.form} />
    </div>
  )
}

export function ApprovalField({ settings, names, hasMembers }: ApprovalFieldProps) {
  const approval = at(settings, 'approval')
  const isOn = approvalRule(settings.value ?? {}) !== undefined
  const off = approvalRule({ ...settings.value, approval: undefined }) ? false : undefined
  return (
    <div className="flex flex-col gap-2.5">
      <Switch
        data-field={fieldPath(approval)}
        label={LABEL}
        hint="A person approves, edits or rejects the call."
        checked={isOn}
        onChange={({ target }) => setValue(approval, LABEL, target.checked || off)}
      />
      {isOn && <RuleFields settings={settings} names={names} hasMembers={hasMembers} />}
    </div>
  )
}
