import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readJson } from '@baton/spec'
import { packageRoot } from './package-root.ts'

export const VERSION = readJson<{ version: string }>(readFileSync(join(packageRoot, 'package.json'), 'utf8')).version
