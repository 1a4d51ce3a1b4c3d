import { expect, test } from 'vitest'
import { baseUrlFault, connectionOf, keyFault, nameFault, newDraft } from './provider-draft.ts'

const stored = { name: 'local', baseUrl: 'http://models.test/v1', hasKey: true }
const draft = { ...newDraft('compatible', []), baseUrl: stored.baseUrl }

test('an empty key field keeps the stored key, and only removing it sends an empty key', () => {
  expect(connectionOf({ ...draft, apiKey: ' ' }, stored)).toMatchObject({ name: 'local', apiKey: undefined })
  expect(connectionOf({ ...draft, apiKey: ' sk-new\n' }, stored).apiKey).toBe('sk-new')
  expect(connectionOf({ ...draft, apiKey: 'sk-new', removeKey: true }, stored).apiKey).toBe('')
})

test('a new provider never asks for the stored key of one with the same name', () => {
  expect(connectionOf({ ...draft, name: 'local' }).name).toBeUndefined()
})

test('a changed URL needs the key again, or its removal', () => {
  const moved = { ...draft, baseUrl: 'http://other.test/v1' }
  expect(keyFault(moved, stored)).toContain('Enter it again')
  expect(keyFault({ ...moved, apiKey: 'sk' }, stored)).toBeUndefined()
  expect(keyFault({ ...moved, removeKey: true }, stored)).toBeUndefined()
  expect(keyFault({ ...draft, baseUrl: `${stored.baseUrl}/` }, stored)).toBeUndefined()
})

test('Ollama and Bedrock get their own API on an address that does not imply it, until the user chooses', () => {
  const ollama = newDraft('ollama', [])
  const moved = { ...ollama, baseUrl: 'http://models.test/v1' }
  const bedrock = { ...newDraft('bedrock', []), baseUrl: 'https://gateway.test' }
  expect([ollama, moved, bedrock, draft].map((each) => connectionOf(each).api)).toEqual([
    undefined,
    'ollama',
    'bedrock',
    undefined,
  ])
  expect(connectionOf({ ...moved, api: 'automatic' }).api).toBeUndefined()
  expect(connectionOf({ ...moved, api: 'chat' }).api).toBe('chat')
})

test('only a hosted service needs a key', () => {
  expect(keyFault(newDraft('openai', []))).toBe('Enter your OpenAI API key.')
  expect(keyFault(newDraft('ollama', []))).toBeUndefined()
})

test.each(['', 'models.test:8080', 'ftp://models.test', 'http://'])('%j is not a base URL', (baseUrl) => {
  expect(baseUrlFault({ ...draft, baseUrl })).toContain('http://')
})

test('a name must be valid, free and not that of Dry run', () => {
  expect(nameFault(newDraft('openai', ['openai']).name, ['openai'])).toBeUndefined()
  expect(nameFault('openai', ['openai'])).toContain('already')
  expect(nameFault('dry-run', [])).toContain('Dry run')
  expect(nameFault('my models', [])).toContain('starts with a letter')
})
