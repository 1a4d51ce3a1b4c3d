import { describeDatabase } from '../../platform/database/open-database.ts'
import { secretKeyFile } from '../../platform/secret-box/open-secret-box.ts'
import { type Counts, total } from '../../workspace/backup/backup-format.ts'
import { restoreBackup } from '../../workspace/backup/restore-backup.ts'
import { writeBackup } from '../../workspace/backup/write-backup.ts'
import { dataFolder } from './data-folder.ts'
import { EXIT } from './exit-status.ts'
import { printable } from './printable.ts'

const counted = (count: number, noun: string) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`

/** Enough of a backup's rows to tell that it is the one that was meant. */
const describeContents = ({ Project = 0, Run = 0 }: Counts): string =>
  `${counted(Project, 'project')} and ${counted(Run, 'run')}`

export async function backupCommand(file: string, { data, force }: { data?: string; force?: boolean }) {
  const source = { databaseUrl: process.env.DATABASE_URL, dataDir: dataFolder(data) }
  // So that the unfinished file is removed.
  const interrupt = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => interrupt.abort())

  const { header, rows } = await writeBackup(file, source, { force, signal: interrupt.signal })
  console.log(`Backed up ${describeContents(rows)} from ${describeDatabase(source)} to ${file}`)
  if (total(header.secrets) > 0) {
    const key = process.env.BATON_SECRET_KEY ? 'BATON_SECRET_KEY' : secretKeyFile(source.dataDir)
    console.log(`It holds encrypted values, but not their key. Keep a copy of ${key}.`)
  }
  return EXIT.ok
}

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
