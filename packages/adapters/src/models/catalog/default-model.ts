import { ModelError } from '@baton/engine'
import type { OutboundClient } from '../../outbound/outbound-client.ts'
import { nameProvider, nameSetting, type Provider } from '../provider.ts'
import { listModels } from './list-models.ts'
import { suggestModel } from './suggest-model.ts'

/** Azure lists models, but is called by a deployment's name. The others offer every maker's, at every price. */
const WITHOUT_DEFAULT = ['azure', 'bedrock', 'openrouter']

/** The model for a provider that names none. */
export async function defaultModel(provider: Provider, outbound: OutboundClient): Promise<string> {
  const remedy = `Set ${nameSetting(provider, 'model')} to the name of the model to use.`
  if (WITHOUT_DEFAULT.includes(provider.preset)) {
    throw new ModelError('model-not-set', `${nameProvider(provider)} offers many models, and none is chosen. ${remedy}`)
  }
  const models = await listModels(provider, outbound).catch((error: ModelError) => {
    // A key can be allowed to call models, but not to list them.
    if (!['model-not-found', 'model-bad-response', 'model-auth'].includes(error.code)) throw error
    const code = error.code === 'model-auth' ? error.code : 'model-not-set'
    throw new ModelError(code, `${error.message} If the server gives no list of models: ${remedy}`)
  })
  const suggested = await suggestModel(provider.preset, models)
  if (!suggested) throw new ModelError('model-not-set', `${nameProvider(provider)} lists no models for chat. ${remedy}`)
  return suggested
}
