import * as z from 'zod'

export const triggerPathSchema = z
  .string()
  .regex(/^(\/[\w-]{1,128}){1,8}$/, 'A path starts with / and goes on with letters, digits, _ and -, such as /support.')
