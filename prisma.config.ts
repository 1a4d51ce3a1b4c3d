import { defineConfig } from 'prisma/config'

/** The schema is every `.prisma` file in the folder. */
export default defineConfig({ schema: 'prisma' })
