import { MAX_IMPROVE_BUDGET, MIN_IMPROVE_CASES, suggestBudget, whatBudgetBuys } from '@baton/spec/building'
import { useMutation, useQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { Sparkles } from 'lucide-react'
import { type FormEvent, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { queryClient, type RouterOutputs, trpc, trpcClient } from '../../base/api/trpc.ts'
import { countOf } from '../../base/format/count-of.ts'
import { formatNumber } from '../../base/format/run-figures.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Card } from '../../base/ui/card.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { SegmentedControl } from '../../base/ui/segmented-control.tsx'
import { Select } from '../../base/ui/select.tsx'
import { flushDocument, useDocument, useProjectId } from '../../editor/document/document-store.ts'
import { providerNamed, useProjectProviders } from '../../editor/providers/provider.ts'
import { useModelNames } from '../../fields/agent/use-model-names.tsx'
import { costFormat } from '../runs/insights/measures.ts'
import { TooFewTests } from '../tests/too-few-tests.tsx'
import { type Goal, SearchSteps } from './search-steps.tsx'

const GOALS = [
  { value: 'wording', label: 'Better wording' },
  { value: 'cheaper', label: 'A cheaper model' },
] as const

type Estimate = RouterOutputs['improve']['estimate']

function describeBudget(budget: number, caseCount: number, goal: Goal, estimate: Estimate): string {
  const { callsPerCase, costPerCall, currency } = estimate
  const { cases, heldOut, changes } = whatBudgetBuys(budget, caseCount, callsPerCase)
  const used = `${cases < caseCount ? `${cases} of your ${formatNumber(caseCount)}` : `all ${cases}`} cases`
  const tried = countOf(changes, goal === 'cheaper' ? 'agent' : 'rewrite')
  const buys =
    changes > 0
      ? `That is enough to try about ${tried} on ${used}, of which ${heldOut} are held out.`
      : 'That is probably too little to try a change.'
  const cost =
    costPerCall === null
      ? 'Its cost shows here once the team has run on a model with a price.'
      : `All of it would cost about ${costFormat(currency)(costPerCall * budget)}, going by recent runs.`
  return `${buys} ${cost}`
}

/** It stays mounted while a search runs, so that what was typed is there for the next. */
export function ImproveForm({ isHidden, onStarted }: { isHidden: boolean; onStarted(): void }) {
  const projectId = useProjectId()
  const caseCount = useDocument((project) => Object.keys(project.tests ?? {}).length)
  const { data: estimate, isLoading: isEstimating } = useQuery(trpc.improve.estimate.queryOptions({ projectId }))
  const { data: providers } = useProjectProviders()
  const [goal, setGoal] = useState<Goal>('wording')
  const [typed, setTyped] = useState<string>()
  const [models, setModels] = useState({ wording: { provider: '', name: '' }, cheaper: { provider: '', name: '' } })
  const [isSent, setSent] = useState(false)
  const model = models[goal]
  const provider = providerNamed(providers, model.provider)
  const { input, list } = useModelNames(provider)

  const text = typed ?? (estimate ? String(suggestBudget(caseCount, estimate.callsPerCase)) : '')
  const budget = Number(text.replace(/[\s,]/g, ''))
  const isBudgetFit = Number.isInteger(budget) && budget >= 1 && budget <= MAX_IMPROVE_BUDGET
  const name = model.name.trim()
  const lacksModel = goal === 'cheaper' && !name

  const awaitsBudget = isEstimating && typed === undefined

  const start = useMutation({
    async mutationFn() {
      // With only one provider, an agent need not be tied to it by name.
      const from = providers && providers.length > 1 ? provider?.name : undefined
      const how =
        goal === 'cheaper'
          ? { cheaper: { provider: from, name } }
          : { writer: { provider: from, name: name || undefined } }
      await flushDocument()
      await trpcClient.improve.start.mutate({ projectId, budget, ...how })
    },
    onSuccess: onStarted,
    onSettled: () => queryClient.invalidateQueries(trpc.improve.list.pathFilter()),
  })

  function submit(event: FormEvent): void {
    event.preventDefault()
    setSent(true)
    if (isBudgetFit && !lacksModel && !start.isPending) start.mutate()
  }

  if (isHidden) return null
  if (caseCount < MIN_IMPROVE_CASES || providers?.length === 0) {
    return (
      <Card className="divide-y">
        <div className="p-4">
          <SearchSteps goal="wording" />
        </div>
        {providers?.length === 0 ? (
          <EmptyState
            icon={<Sparkles />}
            title="Improve needs a real model"
            description="Dry run makes up its answers, so it cannot tell good wording from bad."
            action={
              <Button asChild variant="primary">
                <Link to="/settings">Open Settings</Link>
              </Button>
            }
          />
        ) : (
          <TooFewTests
            title={`Improve needs at least ${MIN_IMPROVE_CASES} tests`}
            description={`It learns from some, and judges the result on the others. This project has ${caseCount || 'none'}. With 30, it can begin to tell a gain from noise.`}
          />
        )}
      </Card>
    )
  }
  return (
    <Card>
      <form aria-label="New search" noValidate className="flex flex-col gap-4 p-4" onSubmit={submit}>
        <div className="flex flex-wrap items-center justify-between gap-2">
          <h3 className="font-semibold">New search</h3>
          <SegmentedControl label="What to look for" value={goal} onChange={setGoal} options={GOALS} />
        </div>
        <div className="rounded-lg border bg-sunken p-3">
          <SearchSteps goal={goal} />
        </div>
        <div className="flex gap-3 *:flex-1">
          {providers && providers.length > 1 && (
            <Field label="Provider">
              <Select
                value={provider?.name}
                onChange={({ target }) => setModels({ ...models, [goal]: { provider: target.value, name: '' } })}
              >
                {providers.map((each) => (
                  <option key={each.name}>{each.name}</option>
                ))}
              </Select>
            </Field>
          )}
          <Field
            label={goal === 'cheaper' ? 'Cheaper Model' : 'Model That Rewrites'}
            optional={goal === 'wording'}
            hint={
              goal === 'wording'
                ? 'A strong model writes better. Your agents keep the models that they have.'
                : undefined
            }
            error={isSent && lacksModel ? 'Name the model to try.' : undefined}
          >
            <Input
              {...input}
              value={model.name}
              placeholder={goal === 'wording' ? provider?.model : undefined}
              onChange={({ target }) => setModels({ ...models, [goal]: { ...model, name: target.value } })}
            />
            {list}
          </Field>
        </div>
        <Field
          label="Budget in Model Calls"
          error={
            !isBudgetFit && (isSent || text)
              ? `Give a whole number from 1 to ${formatNumber(MAX_IMPROVE_BUDGET)}.`
              : undefined
          }
          hint={isBudgetFit && estimate && describeBudget(budget, caseCount, goal, estimate)}
        >
          <Input inputMode="numeric" className="w-32" value={text} onChange={({ target }) => setTyped(target.value)} />
        </Field>
        {start.error && <Callout tone="danger">{errorMessage(start.error)}</Callout>}
        <Button type="submit" variant="primary" className="self-start" loading={start.isPending || awaitsBudget}>
          {!start.isPending && !awaitsBudget && <Sparkles aria-hidden />}
          Start
        </Button>
      </form>
    </Card>
  )
}
