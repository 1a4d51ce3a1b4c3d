import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { join } from 'node:path'
import { connectEmbedded } from '../platform/database/open-embedded.ts'
import { packageRoot } from '../platform/package-root.ts'

/** Gives a data folder an embedded database with no tables. Making one takes seconds, so one is kept and copied. */
export async function addBlankDatabase(dataDir: string): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'))
  const cache = join(packageRoot, 'node_modules', '.baton')
  const blank = join(cache, `blank-${dependencies['@electric-sql/pglite']}`)
  if (!existsSync(blank)) {
    mkdirSync(cache, { recursive: true })
    const made = mkdtempSync(`${blank}-`)
    await (await connectEmbedded(made)).close()
    // This fails if another process was quicker.
    await rename(made, blank).catch(() => rmSync(made, { recursive: true }))
  }
  cpSync(join(blank, 'database'), join(dataDir, 'database'), { recursive: true })
}
