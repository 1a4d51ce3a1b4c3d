import { type ApiDescription, readDescription } from './read-description.ts'

export interface WorkerRequest {
  text: string
  source?: string
}

export type WorkerAnswer = { description: ApiDescription } | { error: string }

addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => {
  try {
    postMessage({ description: readDescription(data.text, data.source) } satisfies WorkerAnswer)
  } catch (error) {
    postMessage({ error: (error as Error).message } satisfies WorkerAnswer)
  }
})
