import { type ModelChoice, readJson, writeJson } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { SecretBox } from '../../platform/secret-box/secret-box.ts'
import type { Prices } from './prices.ts'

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
