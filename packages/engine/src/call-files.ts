import {
  assertRunFileSize,
  BatonError,
  cleanFileName,
  fileNamed,
  fileNameType,
  type JsonSchema,
  LIMITS,
  type RunFile,
  type Tool,
  toolKind,
  withDistinctNames,
  withFileChoices,
} from '@baton/spec'
import type { Invocation } from './call-model.ts'
import type { CallFiles, FileReader } from './ports.ts'
import type { RunScope } from './run-scope.ts'

export function fileReader({ files, tools, guard }: RunScope, signal: AbortSignal): FileReader {
  const bytes = (file: RunFile) => files.get(file.sha256)
  const text = (file: RunFile) => tools.readFile(file, () => bytes(file), signal)
  return { bytes, text: guard ? async (file) => guard.fileText(file, await text(file)) : text }
}

/** What one call may load in all, since arguments can name a file any number of times. */
const MAX_LOADED_BYTES = LIMITS.attachments * LIMITS.runFileBytes

const tooLarge = (whose: string, limit: number) =>
  new BatonError('too-large', `The files ${whose} can have at most ${limit / 1024 ** 2} MB in all.`)

/** What a tool adds goes into `added`. */
export function callFiles({ run, span, signal }: Invocation, added: RunFile[]): CallFiles {
  const reader = fileReader(run, signal)
  const taken = (name: string) => added.find((file) => file.name === name) ?? run.state.files.get(name)
  let loadedBytes = 0
  let adding: Promise<unknown> = Promise.resolve()

  const add: CallFiles['add'] = async (about, bytes) => {
    const [given, size] = [cleanFileName(about.name), bytes.length]
    const name = run.guard ? (await run.guard.masker('result')).fileName(given) : given
    assertRunFileSize(name, size)
    if (added.length >= LIMITS.attachments) {
      throw new BatonError('too-many-files', `One call can return at most ${LIMITS.attachments} files.`)
    }
    if ([...run.state.made, ...added].reduce((sum, file) => sum + file.size, size) > LIMITS.madeFilesBytes)
      throw tooLarge('of one run', LIMITS.madeFilesBytes)
    const stored = { ...about, name, size, sha256: await run.files.put(bytes) }
    const [file = stored] = withDistinctNames([stored], taken)
    // The name is held from now on, since a call beside this one may be about to want it.
    run.state.files.set(file.name, file)
    if (!added.some((other) => other.name === file.name)) added.push(file)
    return file
  }

  return {
    text: reader.text,
    named: (name) => fileNamed(span.held, name),
    async bytes(file) {
      loadedBytes += file.size
      if (loadedBytes > MAX_LOADED_BYTES) throw tooLarge('that one call takes', MAX_LOADED_BYTES)
      return reader.bytes(file)
    },
    add(about, bytes) {
      // One at a time, or all would pass the limits before any counted.
      const file = adding.then(() => add(about, bytes))
      adding = file.catch(() => {})
      return file
    },
  }
}

/** All of a tool's arguments, with `files` where it can pass on those of its agent. */
export function parametersOf({ run, span }: Invocation, tool: Tool): JsonSchema {
  const kind = toolKind(tool)
  const names = [...span.held.keys()]
  const parameters = withFileChoices(kind.parameters(tool, run.project), names) as JsonSchema
  if (!kind.passesFiles || names.length === 0) return parameters
  const files = {
    type: 'array',
    description:
      kind.passesFiles === true
        ? 'The names of your files that the agent needs. It cannot see any other.'
        : kind.passesFiles,
    items: fileNameType(names),
  }
  return { ...parameters, properties: { ...(parameters.properties as object), files } }
}
