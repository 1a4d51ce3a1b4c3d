import { apiOf } from '@baton/spec'
import { expect, test } from 'vitest'
import { providerFromEnvironment } from './provider-from-environment.ts'

test('there is no provider without a key or a URL', () => {
  expect(providerFromEnvironment({})).toBeUndefined()
  expect(providerFromEnvironment({ OPENAI_API_KEY: ' ', OPENAI_BASE_URL: '', BATON_MODEL: 'm' })).toBeUndefined()
})

test('a key alone means OpenAI', () => {
  expect(providerFromEnvironment({ OPENAI_API_KEY: 'sk-1\n' })).toEqual({
    name: 'environment',
    preset: 'openai',
    baseUrl: 'https://api.openai.com/v1',
    model: '',
    apiKey: 'sk-1',
  })
})

test('a URL alone is enough', () => {
  const baseUrl = 'http://127.0.0.1:8080/v1'
  expect(providerFromEnvironment({ OPENAI_BASE_URL: baseUrl })).toStrictEqual({
    name: 'environment',
    preset: 'compatible',
    baseUrl,
    model: '',
  })
})

test.each([
  ['https://api.mistral.ai/v1/', 'mistral'],
  ['https://generativelanguage.googleapis.com/v1beta/openai/', 'gemini'],
  ['https://shop.openai.azure.com/openai/v1', 'azure'],
  ['http://localhost:11434/v1', 'ollama'],
  ['https://api.openai.com.example.com/v1', 'compatible'],
])('%s gets the preset %s', (url, preset) => {
  expect(providerFromEnvironment({ OPENAI_BASE_URL: url, BATON_MODEL: 'm' })).toMatchObject({ preset, model: 'm' })
})

test.each(['sk-secret', 'secret:8080/v1', 'ftp://secret/v1', 'http://me:secret@localhost/v1'])(
  'the malformed URL %s is refused by the name of its variable, and not shown',
  (url) => {
    expect(() => providerFromEnvironment({ OPENAI_BASE_URL: url })).toThrow(/^OPENAI_BASE_URL(?!.*secret)/)
  },
)

test.each([
  ['https://api.openai.com/v1', 'responses'],
  ['https://eu.api.openai.com/v1', 'responses'],
  ['https://shop.openai.azure.com/openai/v1/', 'responses'],
  ['https://shop.openai.azure.com/openai/deployments/d?api-version=2024-10-21', 'chat'],
  ['https://api.anthropic.com/v1', 'anthropic'],
  ['https://generativelanguage.googleapis.com/v1beta/openai', 'gemini'],
  ['https://bedrock-runtime.eu-west-1.amazonaws.com', 'bedrock'],
  ['https://bedrock-runtime.eu-west-1.amazonaws.com/openai/v1', 'chat'],
  ['http://gpu-box:11434/v1', 'ollama'],
  ['https://gateway.example.com/openai/v1', 'chat'],
  ['https://api.openai.com.example.com/v1', 'chat'],
])('%s is called in the API %s, unless another is chosen', (url, api) => {
  expect(apiOf(providerFromEnvironment({ OPENAI_BASE_URL: url }))).toBe(api)
  expect(apiOf(providerFromEnvironment({ OPENAI_BASE_URL: url, BATON_MODEL_API: 'Gemini' }))).toBe('gemini')
})

test("a key with an API goes to that API's vendor, and never to OpenAI", () => {
  const withApi = (api) => providerFromEnvironment({ OPENAI_API_KEY: 'k', BATON_MODEL_API: api })
  expect(withApi('anthropic').baseUrl).toBe('https://api.anthropic.com/v1')
  expect(() => withApi('bedrock')).toThrow('needs OPENAI_BASE_URL')
  expect(() => withApi('claude')).toThrow(/^BATON_MODEL_API must be one of chat, responses/)
})
