import { MODEL_TIMEOUT } from '@baton/engine'
import { apiOf, LIMITS, MODEL_API_LABELS } from '@baton/spec'
import { nameSetting, type Provider } from '../provider.ts'
import type { Fault } from './provider-error.ts'

export const FEWER_TOOLS = 'Include fewer tools from its MCP servers, or group them under specialists.'

export function baseUrlHint(provider: Provider): string {
  const api = apiOf(provider)
  const ending = api === 'bedrock' ? 'has no path' : `ends in ${api === 'gemini' ? '/v1beta' : '/v1'}`
  return `Check ${nameSetting(provider, 'baseUrl')}, which usually ${ending}`
}

/** The ways in which a response goes wrong without the server saying so. */
export const faults = {
  cutShort: {
    code: 'model-cut-short',
    what: 'stopped before its answer was finished',
    remedy: 'Try again, or look at the state of that server.',
    retryable: true,
  },
  garbled: {
    code: 'model-bad-response',
    what: 'sent a part of its answer that is not JSON',
    remedy: 'Try again, or look at the state of that server.',
    retryable: true,
  },
  runaway: {
    code: 'model-runaway',
    what: `sent more than ${LIMITS.toolResultBytes / 2 ** 20} MB in one answer`,
    remedy: "Limit the agent's maximum tokens, or choose another model.",
  },
  tooManyTools: (count: number, most: number): Fault => ({
    code: 'too-many-tools',
    what: `takes at most ${most} tools in a call, and the agent has ${count}`,
    remedy: FEWER_TOOLS,
  }),
  silent: (provider: Provider, silenceMs: number): Fault => ({
    code: MODEL_TIMEOUT,
    what: `sent nothing for ${silenceMs / 1000} s`,
    remedy: `Check that the server is not overloaded, and check ${nameSetting(provider, 'baseUrl')}.`,
    retryable: true,
  }),
  foreign: (provider: Provider, body: string): Fault => ({
    code: 'model-bad-response',
    what: `answered with ${/^\s*</.test(body) ? 'a web page' : 'something else'} instead of what the ${MODEL_API_LABELS[apiOf(provider)]} API sends`,
    remedy: `${baseUrlHint(provider)}.`,
  }),
} satisfies Record<string, Fault | ((...args: never[]) => Fault)>
