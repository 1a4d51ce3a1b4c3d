import type { RunFile } from '@baton/spec'
import type { Step } from '../run-scope.ts'
import type { Masker } from './masker.ts'

/** The masked texts of those files that have one. What is found counts for `masker`. */
export async function maskedTexts({ run, signal }: Step, masker: Masker, files: RunFile[]): Promise<string[]> {
  const texts: string[] = []
  for (const file of files) {
    const read = await run.tools.readFile(file, () => run.files.get(file.sha256), signal)
    if ('text' in read) texts.push(masker.text(read.text))
  }
  return texts
}
