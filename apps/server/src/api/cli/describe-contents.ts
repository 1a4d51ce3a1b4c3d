import type { Counts } from '../../workspace/backup/backup-format.ts'

const counted = (count: number, noun: string) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`

/** Enough of a backup's rows to tell that it is the one that was meant. */
export const describeContents = ({ Project = 0, Run = 0 }: Counts): string =>
  `${counted(Project, 'project')} and ${counted(Run, 'run')}`
