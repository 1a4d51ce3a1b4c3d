import { ENVIRONMENT_PROVIDER, type Provider } from '@baton/adapters'
import {
  apiOf,
  BatonError,
  DRY_RUN_IS_NO_FALLBACK,
  DRY_RUN_PROVIDER,
  type ModelApi,
  type ModelChoice,
  type PresetName,
} from '@baton/spec'
import { type Db, isUniqueViolation } from '../../platform/database/database.ts'
import { PeerCache } from '../../platform/database/peer-cache.ts'
import type { PeerChannel } from '../../platform/database/peer-channel.ts'
import type { SecretBox } from '../../platform/secret-box/secret-box.ts'
import type { SettingStore } from '../settings/setting-store.ts'

const RESERVED_NAMES = [DRY_RUN_PROVIDER, ENVIRONMENT_PROVIDER]

/** A provider as a form gives it. Without `apiKey`, the key stored under `name` is meant; an empty one means none. */
export type ProviderInput = Omit<Provider, 'name'> & { name?: string }

interface Stored {
  providers: Provider[]
  fallbacks: ModelChoice[]
}

export class ProviderService {
  /** Every model call asks for the providers. */
  private readonly stored: PeerCache<Stored>

  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
    private readonly settings: SettingStore,
    private readonly fromEnvironment: Provider | undefined,
    peers: PeerChannel | undefined,
  ) {
    this.stored = new PeerCache(peers, 'providers', () => this.read())
  }

  /** Every provider with its key, the default first: the chosen one, else the environment's, else the oldest. */
  async withKeys(): Promise<Provider[]> {
    return (await this.stored.get()).providers
  }

  /** The models that are asked, in order, when the default provider fails. */
  async fallbacks(): Promise<ModelChoice[]> {
    return (await this.stored.get()).fallbacks
  }

  private async read(): Promise<Stored> {
    const [rows, chosen, fallbacks = []] = await Promise.all([
      this.db.provider.findMany({ orderBy: { createdAt: 'asc' } }),
      this.settings.get('defaultProvider'),
      this.settings.get('defaultFallbacks'),
    ])
    const providers: Provider[] = rows.map(({ name, preset, api, baseUrl, model, sealedKey }) => {
      const apiKey = sealedKey ? this.box.open(sealedKey, baseUrl) : undefined
      return {
        name,
        preset: preset as PresetName,
        api: (api ?? undefined) as ModelApi | undefined,
        baseUrl,
        model,
        apiKey,
      }
    })
    if (this.fromEnvironment) providers.unshift(this.fromEnvironment)
    providers.sort((a, b) => Number(b.name === chosen) - Number(a.name === chosen))
    return { providers, fallbacks }
  }

  async list(isOffered = (_name: string) => true) {
    return (await this.withKeys())
      .filter(({ name }) => isOffered(name))
      .map((provider, index) => ({
        name: provider.name,
        preset: provider.preset,
        /** The one that it is called in, and the one that was chosen, if any. */
        api: apiOf(provider),
        chosenApi: provider.api,
        baseUrl: provider.baseUrl,
        model: provider.model,
        hasKey: Boolean(provider.apiKey),
        isDefault: index === 0,
        fromEnvironment: provider === this.fromEnvironment,
      }))
  }

  /** Fills in the stored key, which goes only to the URL that it was entered for. */
  async complete({ label, ...input }: ProviderInput & { label?: string }): Promise<Provider> {
    const name = input.name ?? (label || input.preset)
    if (input.apiKey !== undefined) return { ...input, name, isUnsaved: true, apiKey: input.apiKey || undefined }
    const stored = (await this.withKeys()).find((provider) => provider.name === input.name)
    if (stored?.apiKey && stored.baseUrl !== input.baseUrl) {
      throw new BatonError(
        'key-needed',
        'A key is only sent to the URL that it was entered for. Enter the API key again.',
      )
    }
    return { ...input, name, isUnsaved: true, apiKey: stored?.apiKey }
  }

  async create(input: Provider): Promise<void> {
    const taken = new BatonError('name-taken', `The provider name "${input.name}" is taken. Choose another.`)
    if (RESERVED_NAMES.includes(input.name)) throw taken
    await this.db.provider.create({ data: this.toRow(input) }).catch((error) => {
      throw isUniqueViolation(error) ? taken : error
    })
    this.stored.changed()
  }

  async update(input: Provider): Promise<void> {
    const data = this.toRow(await this.complete(input))
    const { count } = await this.db.provider.updateMany({ where: { name: input.name }, data })
    if (count === 0) throw notFound(input.name)
    this.stored.changed()
  }

  async delete(name: string): Promise<void> {
    await this.db.provider.deleteMany({ where: { name } })
    if ((await this.settings.get('defaultProvider')) === name) await this.settings.set('defaultProvider', undefined)
    const fallbacks = await this.settings.get('defaultFallbacks')
    await this.settings.set(
      'defaultFallbacks',
      fallbacks?.filter(({ provider }) => provider !== name),
    )
    this.stored.changed()
  }

  async setDefault(name: string): Promise<void> {
    if (!(await this.withKeys()).some((provider) => provider.name === name)) throw notFound(name)
    await this.settings.set('defaultProvider', name)
    this.stored.changed()
  }

  async setFallbacks(fallbacks: (ModelChoice & { provider: string })[]): Promise<void> {
    const names = (await this.withKeys()).map(({ name }) => name)
    for (const { provider } of fallbacks) {
      if (provider === DRY_RUN_PROVIDER) throw new BatonError('invalid-request', DRY_RUN_IS_NO_FALLBACK)
      if (!names.includes(provider)) throw notFound(provider)
    }
    await this.settings.set('defaultFallbacks', fallbacks)
    this.stored.changed()
  }

  private toRow({ name, preset, api, baseUrl, model, apiKey }: Provider) {
    return { name, preset, api: api ?? null, baseUrl, model, sealedKey: apiKey ? this.box.seal(apiKey, baseUrl) : null }
  }
}

const notFound = (name: string) =>
  new BatonError('provider-not-found', `There is no provider named "${name}" in Settings.`)
