// Starts the reader from its source. In a build, the bundle of `reader/main.ts` has this name.
import { register } from 'tsx/esm/api'

register({ tsconfig: false })
await import('./reader/main.ts')
