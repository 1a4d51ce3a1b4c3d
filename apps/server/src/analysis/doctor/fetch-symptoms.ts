import { ProxyError, proxyGlobalFetch, proxySettings } from '@baton/adapters'
import { BatonError, type Symptom, symptomSchema } from '@baton/spec'
import * as z from 'zod'

const TIMEOUT_MS = 30_000

const answerSchema = z.union([
  z.object({ symptoms: z.array(symptomSchema) }),
  z.object({ error: z.object({ message: z.string() }) }),
])

async function ask(server: string, project: string): Promise<Symptom[]> {
  const failure = (cause: string) => new BatonError('wrong-call', `Cannot read the runs at ${server}. ${cause}`)
  if (!/^https?:\/\//.test(server)) throw failure('Give a full URL, such as http://127.0.0.1:9090.')
  const url = `${server.replace(/\/+$/, '')}/api/v1/projects/${project}/symptoms`
  const key = process.env.BATON_API_KEY?.trim()
  const headers = key ? { authorization: `Bearer ${key}` } : undefined
  const response = await fetch(url, { headers, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(({ cause }) => {
    if (cause instanceof ProxyError) throw failure(cause.message)
    throw failure('Nothing answers there. Check the address, and that Baton is running.')
  })
  const { data: answer } = answerSchema.safeParse(await response.json().catch(() => undefined))
  if (!answer) throw failure('What answers there is not Baton. Check the address.')
  if (response.status === 401) throw failure('It has accounts. Set BATON_API_KEY to a build key of the project.')
  if ('error' in answer) throw failure(answer.error.message)
  return answer.symptoms
}

/** Asks a running Baton what the recent runs of its project with this name show. For the command line only. */
export async function fetchSymptoms(server: string, project: string): Promise<Symptom[]> {
  // Not through the outbound client, whose mark the admin API refuses.
  const proxyFor = proxySettings(process.env)
  const restore = proxyFor && proxyGlobalFetch(proxyFor)
  return ask(server, project).finally(restore)
}
