import { LIMITS } from '@baton/spec'
import { nameSetting, type Provider } from '../provider.ts'
import type { Fault } from './provider-error.ts'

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
  silent: (provider: Provider, silenceMs: number): Fault => ({
    code: 'model-timeout',
    what: `sent nothing for ${silenceMs / 1000} s`,
    remedy: `Check that the server is not overloaded, and check ${nameSetting(provider, 'baseUrl')}.`,
    retryable: true,
  }),
  foreign: (provider: Provider, body: string): Fault => ({
    code: 'model-bad-response',
    what: `answered with ${/^\s*</.test(body) ? 'a web page' : 'something else'} instead of what an OpenAI-compatible server sends`,
    remedy: `Check ${nameSetting(provider, 'baseUrl')}, which usually ends in /v1.`,
  }),
} satisfies Record<string, Fault | ((...args: never[]) => Fault)>
