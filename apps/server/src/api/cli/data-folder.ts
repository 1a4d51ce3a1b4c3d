import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** The folder given with `--data`, else the environment's, else the default. */
export const dataFolder = (option: string | undefined): string =>
  resolve(option || process.env.BATON_DATA_DIR || join(homedir(), '.baton'))
