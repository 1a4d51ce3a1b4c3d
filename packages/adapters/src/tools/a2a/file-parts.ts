import type { Message, Task } from '@a2a-js/sdk'
import type { CallFiles } from '@baton/engine'
import { inBrackets, keepFile } from '../returned-files.ts'
import { passedFiles } from '../sent-files.ts'
import type { ToolCall } from '../tool-adapter.ts'
import { isTask } from './run-task.ts'

/** The files that the calling model named, as parts in JSON. */
export function fileParts({ args, files }: ToolCall): Promise<object[]> {
  return Promise.all(
    passedFiles(args, files).map(async (file) => ({
      raw: Buffer.from(await files.bytes(file)).toString('base64'),
      filename: file.name,
      mediaType: file.mediaType,
    })),
  )
}

/** Returns the files in a reply with the call, and puts their names in their place. Text stays where it is. */
export async function keepFiles(reply: Message | Task, files: CallFiles): Promise<void> {
  const holders = isTask(reply) ? [...reply.artifacts, reply.status?.message] : [reply]
  for (const part of holders.flatMap((holder) => holder?.parts ?? [])) {
    const { content, filename, mediaType } = part
    if (content?.$case !== 'raw' || mediaType.startsWith('text/')) continue
    const kept = await keepFile(files, { name: filename || 'file', mediaType }, content.value)
    part.content = { $case: 'text', value: inBrackets(kept) }
  }
}
