import { describeDatabase } from '../../platform/database/open-database.ts'
import { restoreBackup } from '../../workspace/backup/restore-backup.ts'
import { dataFolder } from './data-folder.ts'
import { describeContents } from './describe-contents.ts'
import { EXIT } from './exit-status.ts'
import { printable } from './printable.ts'

export async function restoreCommand(file: string, options: { data?: string; withoutSecrets?: boolean }) {
  const { DATABASE_URL: databaseUrl, BATON_SECRET_KEY: secretKey } = process.env
  const target = { databaseUrl, secretKey, dataDir: dataFolder(options.data) }
  const { header, rows } = await restoreBackup(file, target, options)
  console.log(
    printable(`Restored ${describeContents(rows)}, as of ${header.createdAt}, to ${describeDatabase(target)}`),
  )

  const secrets = Object.entries(header.secrets).map(([table, count]) => `${table}: ${count}`)
  if (options.withoutSecrets && secrets.length > 0) {
    console.log(printable(`Encrypted values were left out (${secrets.join(', ')}). Enter them again in Settings.`))
  }
  return EXIT.ok
}
