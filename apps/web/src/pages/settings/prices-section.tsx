import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { queryClient, trpc, trpcClient } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { cn } from '../../base/ui/cn.ts'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { AddRowButton } from '../../fields/form/add-row-button.tsx'
import { useRowFocus } from '../../fields/form/use-row-focus.ts'
import { CurrencyFields, type CurrencyTexts } from './currency-fields.tsx'
import { PRICE_COLUMNS, PriceFields } from './price-fields.tsx'
import {
  type ModelInUse,
  PRICE_FIELDS,
  type PriceRow,
  priceRows,
  readExchangeRate,
  readPriceRow,
} from './price-rows.ts'
import { reloadSettings, type Settings, SettingsSection } from './settings-section.tsx'

function PricesForm({ saved, modelsInUse }: { saved: Settings['prices']; modelsInUse: ModelInUse[] }) {
  const [edit, setEdit] = useState<CurrencyTexts & { rows: PriceRow[]; showsErrors?: boolean }>()
  const form = edit ?? {
    currency: saved.currency,
    exchangeRate: String(saved.exchangeRate ?? ''),
    rows: priceRows(saved.models, modelsInUse),
  }
  const { currency, rows } = form
  const setRows = (rows: PriceRow[]) => setEdit({ ...form, rows })
  const read = rows.map((row) => readPriceRow(row, rows))
  const { perDollar, exchangeRate, error: rateError } = readExchangeRate(currency, form.exchangeRate)
  const focus = useRowFocus()
  const save = useMutation(
    trpc.settings.setPrices.mutationOptions({
      async onSuccess() {
        toast.success('The prices are saved')
        queryClient.removeQueries(trpc.insights.figures.pathFilter())
        await reloadSettings()
        setEdit(undefined)
      },
    }),
  )
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        const models = read.flatMap(({ price }) => price ?? [])
        if (rateError || read.some(({ error }) => error)) setEdit({ ...form, showsErrors: true })
        else if (!save.isPending) save.mutate({ currency, exchangeRate, models })
      }}
    >
      <div ref={focus.ref}>
        {rows.length > 0 && (
          <div className={cn(PRICE_COLUMNS, 'py-2 font-medium text-muted text-sm')}>
            <span>{currency} per million tokens</span>
            {PRICE_FIELDS.map(({ title }) => (
              <span key={title} aria-hidden className="pe-2.5 text-end">
                {title}
              </span>
            ))}
          </div>
        )}
        {rows.map((row, index) => (
          <PriceFields
            key={row.key}
            row={row}
            money={{ currency, perDollar }}
            error={edit?.showsErrors ? read[index]?.error : undefined}
            onChange={(changed) => setRows(rows.with(index, changed))}
            onRemove={() => focus.remove(() => setRows(rows.toSpliced(index, 1)))}
          />
        ))}
        <div className={cn('flex items-center justify-between gap-2 py-2.5 ps-4 pe-13', rows.length > 0 && 'border-t')}>
          <div>
            <AddRowButton
              onClick={() => focus.add(() => setRows([...rows, { key: String(Math.random()), model: '' }]))}
            >
              Add price
            </AddRowButton>
          </div>
          <CurrencyFields
            currency={currency}
            exchangeRate={form.exchangeRate}
            onChange={(texts) => setEdit({ ...form, ...texts })}
          />
        </div>
      </div>
      <div className="flex flex-col gap-3 px-4 pb-3">
        {edit?.showsErrors && rateError && <Callout tone="danger">The exchange rate: {rateError}</Callout>}
        {!perDollar && !rateError && modelsInUse.some(({ listPrices }) => listPrices.length > 0) && (
          <Callout tone="warning">List prices are in USD. Enter an exchange rate to use them in {currency}.</Callout>
        )}
        {currency !== saved.currency && rows.some(({ own }) => own) && (
          <Callout>Your own prices are not converted. Check that they are in {currency}.</Callout>
        )}
        <p className="text-muted text-sm">
          List prices come from Pydantic's{' '}
          <a
            href="https://github.com/pydantic/genai-prices"
            target="_blank"
            rel="noreferrer"
            className="text-accent underline"
          >
            genai-prices
          </a>
          , which is built into Baton and updated with it. They are estimates: your bill may differ.
        </p>
        {save.error && <Callout tone="danger">{errorMessage(save.error)}</Callout>}
        {edit && (
          <div className="flex gap-2">
            <Button type="submit" variant="primary" loading={save.isPending}>
              Save prices
            </Button>
            <Button onClick={() => setEdit(undefined)}>Cancel</Button>
          </div>
        )}
      </div>
    </form>
  )
}

function Prices({ saved }: { saved: Settings['prices'] }) {
  // Providers are edited on the same page, and list prices depend on them.
  const providers = useQuery(trpc.providers.list.queryOptions())
  const { data, error, refetch } = useQuery({
    queryKey: [...trpc.insights.models.queryKey(), providers.data],
    queryFn: () => trpcClient.insights.models.query(),
    enabled: !providers.isPending,
    placeholderData: keepPreviousData,
  })
  if (data) return <PricesForm saved={saved} modelsInUse={data} />
  if (!error) return <SkeletonRows label="Loading prices" />
  return <ErrorState title="The prices could not be loaded" message={errorMessage(error)} onRetry={refetch} />
}

export function PricesSection() {
  return (
    <SettingsSection
      id="prices"
      title="Prices"
      description="The Runs page works out cost from these, for past runs too. Type over a list price to use your own."
    >
      {({ prices }) => <Prices saved={prices} />}
    </SettingsSection>
  )
}
