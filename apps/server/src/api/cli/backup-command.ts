import { describeDatabase } from '../../platform/database/open-database.ts'
import { secretKeyFile } from '../../platform/secret-box/open-secret-box.ts'
import { total } from '../../workspace/backup/backup-format.ts'
import { writeBackup } from '../../workspace/backup/write-backup.ts'
import { dataFolder } from './data-folder.ts'
import { describeContents } from './describe-contents.ts'
import { EXIT } from './exit-status.ts'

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
