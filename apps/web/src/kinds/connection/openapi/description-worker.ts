import { writeJson } from '@baton/spec'
import { readDescription } from './read-description.ts'

export interface WorkerRequest {
  text: string
  source?: string
}

/** The description goes as text, since `postMessage` would make a plain record of a long number. */
export type WorkerAnswer = { descriptionJson: string } | { error: string }

addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => {
  try {
    postMessage({ descriptionJson: writeJson(readDescription(data.text, data.source)) } satisfies WorkerAnswer)
  } catch (error) {
    postMessage({ error: (error as Error).message } satisfies WorkerAnswer)
  }
})
