import type { ModelError } from '@baton/engine'
import { type ModelRequest, type ModelSettings, userMessage } from '@baton/spec'
import { onTestFinished } from 'vitest'
import { createModel } from '../models/create-model.ts'
import type { Provider } from '../models/provider.ts'
import { createOutboundClient } from '../outbound/outbound-client.ts'
import { type Script, type ScriptedReply, startScriptedModelServer } from './scripted-model-server.ts'

interface Options {
  provider?: Partial<Provider>
  settings?: ModelSettings
  silenceMs?: number
}

/** The real model adapter in front of a scripted server. Both last until the current test ends. */
export async function connectScriptedModel(script: Script | ScriptedReply, options: Options = {}) {
  const server = await startScriptedModelServer(typeof script === 'function' ? script : () => script)
  const outbound = createOutboundClient()
  onTestFinished(() => outbound.close().then(server.close))
  const provider: Provider = {
    name: 'local',
    preset: 'compatible',
    baseUrl: server.url,
    model: '',
    ...options.provider,
  }
  const settings = { name: 'scripted', ...options.settings }
  const model = createModel({ provider, settings, outbound, silenceMs: options.silenceMs })
  const texts: string[] = []
  const thoughts: string[] = []

  const generate = (request: Partial<ModelRequest> = {}, signal = new AbortController().signal) =>
    model.generate(
      { system: 'Be brief.', messages: [userMessage('Hi')], tools: [], ...request },
      { signal, onText: (text) => texts.push(text), onReasoning: (text) => thoughts.push(text) },
    )
  const failure = () =>
    generate().then(
      (response) => Promise.reject(new Error(`Expected a failure, but got ${JSON.stringify(response)}`)),
      (error: ModelError) => error,
    )
  return { server, outbound, provider, model, texts, thoughts, generate, failure }
}
