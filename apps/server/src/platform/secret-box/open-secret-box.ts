import { randomBytes } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BatonError } from '@baton/spec'
import type { Db } from '../database/database.ts'
import { SecretBox } from './secret-box.ts'

/** A setting that holds a known value, sealed with the database's key. */
export const KEY_CHECK = 'secretKeyCheck'

export const secretKeyFile = (dataDir: string): string => join(dataDir, 'secret.key')

/** Whether the key that a start would take opens this value of `KEY_CHECK`. Makes no key. */
export function secretKeyFits(check: string, dataDir: string, keyFromEnvironment: string | undefined): boolean {
  try {
    new SecretBox(keyFromEnvironment || readFileSync(secretKeyFile(dataDir), 'utf8').trim()).open(check, KEY_CHECK)
    return true
  } catch {
    return false
  }
}

/** Takes the key from the environment or the data folder, makes one at first start, and refuses one that does not fit. */
export async function openSecretBox(
  db: Db,
  dataDir: string,
  keyFromEnvironment: string | undefined,
): Promise<SecretBox> {
  const file = secretKeyFile(dataDir)
  const mismatch = (cause: string) =>
    new BatonError(
      'secret-key-mismatch',
      `This database was set up with another secret key: ${cause}. Set BATON_SECRET_KEY to the first key, or put back the secret.key file of the first data folder.`,
    )

  if (!keyFromEnvironment && !existsSync(file)) {
    if (await db.setting.findUnique({ where: { key: KEY_CHECK } })) throw mismatch(`${file} is missing`)
    writeFileSync(file, `${randomBytes(32).toString('base64url')}\n`, { mode: 0o600, flush: true })
  }
  const box = new SecretBox(keyFromEnvironment || readFileSync(file, 'utf8').trim())

  await db.setting.createMany({ data: { key: KEY_CHECK, value: box.seal('baton', KEY_CHECK) }, skipDuplicates: true })
  const check = await db.setting.findUniqueOrThrow({ where: { key: KEY_CHECK } })
  try {
    box.open(check.value, KEY_CHECK)
  } catch {
    throw mismatch(`${keyFromEnvironment ? 'BATON_SECRET_KEY' : file} does not fit`)
  }
  return box
}
