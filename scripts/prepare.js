import { build } from './setup.js'

// npm calls this before it packs the package or installs it from git. pnpm calls it after each install, the one that
// `build` starts included.
if (!process.env.npm_config_user_agent?.startsWith('pnpm') || process.env.npm_command === 'pack') build()
