import { ModelError } from '@baton/engine'
import { providerPresets } from '@baton/spec'
import type { OutboundClient } from '../../outbound/outbound-client.ts'
import { nameProvider, nameSetting, type Provider } from '../provider.ts'
import { listModels } from './list-models.ts'

/** The model for a provider that names none. */
export async function firstListedModel(provider: Provider, outbound: OutboundClient): Promise<string> {
  const remedy = `Set ${nameSetting(provider, 'model')} to the name of the model to use.`
  // A hosted service lists dozens of models at every price, and its first may not even chat.
  if (providerPresets[provider.preset].needsKey) {
    throw new ModelError('model-not-set', `${nameProvider(provider)} offers many models, and none is chosen. ${remedy}`)
  }
  const [first] = await listModels(provider, outbound).catch((error: ModelError) => {
    if (error.code !== 'model-not-found' && error.code !== 'model-bad-response') throw error
    throw new ModelError('model-not-set', `${error.message} If the server has no list of models: ${remedy}`)
  })
  if (!first) throw new ModelError('model-not-set', `${nameProvider(provider)} lists no models. ${remedy}`)
  return first
}
