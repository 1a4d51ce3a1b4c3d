import type { TokenStore } from '@baton/adapters'
import type { Db } from '../../db/database.ts'
import type { SecretBox } from '../secrets/secret-box.ts'

export class StoredTokens implements TokenStore {
  constructor(
    readonly db: Db,
    readonly box: SecretBox,
  ) {}

  read = () => Promise.reject(new Error('TODO'))
}
