import { type ModelChoice, readJson, writeJson } from '@baton/spec'
import * as z from 'zod'
import type { Db } from '../../platform/database/database.ts'
import type { SecretBox } from '../../platform/secret-box/secret-box.ts'

const perMillion = z.number().min(0, 'A price cannot be negative.').max(1e9)

const priceSchema = z.object({
  model: z.string().trim().min(1).max(500),
  input: perMillion,
  output: perMillion,
  /** Input that is read from the provider's cache, and written to it. Without these, it costs as much as other input. */
  cachedInput: perMillion.optional(),
  cacheWrite: perMillion.optional(),
})

/** The user's own prices: what a million tokens cost, by the model's name. They win over list prices. */
export const pricesSchema = z.object({
  currency: z.string().regex(/^[A-Z]{3}$/, 'A currency is a code of three capital letters, such as USD.'),
  /** What one US dollar is worth in `currency`. In another currency, list prices are not used without it. */
  exchangeRate: z.number().positive('An exchange rate must be above 0.').max(1e9).optional(),
  models: z
    .array(priceSchema)
    .max(1_000)
    .refine((models) => new Set(models.map(({ model }) => model)).size === models.length, 'List each model once.'),
})

export type Prices = z.infer<typeof pricesSchema>

export const NO_PRICES: Prices = { currency: 'USD', models: [] }

export interface Settings {
  /** When schedules were last looked at. For each whose run could not start: why not, and since when it is owed one. */
  schedules: { lookedAt: number; owed: Record<string, { since: number; reason: string }> }
  defaultProvider: string
  defaultFallbacks: ModelChoice[]
  retentionDays: number
  prices: Prices
  /** `linkBase` is the address at which the builder was open when this was saved. */
  approvalWebhook: { url: string; signingSecret: string; linkBase: string }
  /** Why the latest delivery failed. Unset by one that succeeds. */
  approvalWebhookFailure: { at: string; message: string }
}

/** A webhook's URL is often all that it takes to post to it. */
const SEALED: (keyof Settings)[] = ['approvalWebhook']

/** The settings of the whole installation, each stored as JSON under its key. */
export class SettingStore {
  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {}

  async get<K extends keyof Settings>(key: K): Promise<Settings[K] | undefined> {
    const row = await this.db.setting.findUnique({ where: { key } })
    return row ? readJson(row.sealed ? this.box.open(row.value, key) : row.value) : undefined
  }

  /** Undefined unsets it. */
  async set<K extends keyof Settings>(key: K, setting: Settings[K] | undefined): Promise<void> {
    if (setting === undefined) {
      await this.db.setting.deleteMany({ where: { key } })
      return
    }
    const sealed = SEALED.includes(key)
    const value = sealed ? this.box.seal(writeJson(setting), key) : writeJson(setting)
    await this.db.setting.upsert({ where: { key }, create: { key, value, sealed }, update: { value, sealed } })
  }
}
