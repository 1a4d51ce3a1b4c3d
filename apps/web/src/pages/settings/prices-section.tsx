import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { errorMessage } from '../../base/api/error-message.ts'
import { queryClient, trpc, trpcClient } from '../../base/api/trpc.ts'
import { Callout } from '../../base/ui/callout.tsx'
import { cn } from '../../base/ui/cn.ts'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { AddRowButton } from '../../fields/form/add-row-button.tsx'
import { problemAt } from '../../fields/form/binding.ts'
import { PageForm } from '../../fields/form/page-form.tsx'
import { useRequestForm } from '../../fields/form/use-request-form.ts'
import { useRowFocus } from '../../fields/form/use-row-focus.ts'
import { CurrencyFields } from './currency-fields.tsx'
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
  const form = useRequestForm({
    initial: {
      currency: saved.currency,
      exchangeRate: String(saved.exchangeRate ?? ''),
      rows: priceRows(saved.models, modelsInUse),
    },
    faults: ({ currency, exchangeRate, rows }) => ({
      ...Object.fromEntries(rows.map((row, index) => [`rows.${index}`, readPriceRow(row, rows).error])),
      exchangeRate: readExchangeRate(currency, exchangeRate).error,
    }),
    async send({ currency, rows, ...values }) {
      const { exchangeRate } = readExchangeRate(currency, values.exchangeRate)
      const models = rows.flatMap((row) => readPriceRow(row, rows).price ?? [])
      await trpcClient.settings.setPrices.mutate({ currency, exchangeRate, models })
      toast.success('The prices are saved')
      queryClient.removeQueries(trpc.insights.figures.pathFilter())
      await reloadSettings()
    },
  })
  const { currency, exchangeRate, rows } = form.values
  const setRows = (rows: PriceRow[]) => form.set({ rows })
  const { perDollar, error: rateError } = readExchangeRate(currency, exchangeRate)
  const focus = useRowFocus()
  return (
    <PageForm form={form} className="px-4 pb-3" isChanged={form.isEdited} submitLabel="Save prices">
      <div ref={focus.ref} className="-mx-4 -mb-3">
        {rows.length === 0 && (
          <p className="px-4 pt-4 text-muted">No model to price yet. Each one shows here once you have connected it.</p>
        )}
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
            error={problemAt(form.at('rows', String(index)))}
            onChange={(changed) => setRows(rows.with(index, changed))}
            onRemove={() => focus.remove(() => setRows(rows.toSpliced(index, 1)))}
          />
        ))}
        <div
          className={cn(
            'flex flex-wrap items-center justify-between gap-2 py-2.5 ps-4 pe-13',
            rows.length > 0 && 'border-t',
          )}
        >
          <div>
            <AddRowButton
              onClick={() => focus.add(() => setRows([...rows, { key: String(Math.random()), model: '' }]))}
            >
              Add price
            </AddRowButton>
          </div>
          <CurrencyFields currency={currency} exchangeRate={exchangeRate} onChange={form.set} />
        </div>
      </div>
      {problemAt(form.field('exchangeRate')) && <Callout tone="danger">The exchange rate: {rateError}</Callout>}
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
    </PageForm>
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
