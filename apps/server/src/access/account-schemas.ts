import * as z from 'zod'

export const PASSWORD_LENGTH = { min: 10, max: 128 }

export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, 'An email address has at most 254 characters.')
  .pipe(z.email('Give an email address, such as ada@example.com.'))

export const newPasswordSchema = z
  .string()
  .min(PASSWORD_LENGTH.min, `A password has at least ${PASSWORD_LENGTH.min} characters.`)
  .max(PASSWORD_LENGTH.max, `A password has at most ${PASSWORD_LENGTH.max} characters.`)

/** A person's or a key's. */
export const labelSchema = z
  .string()
  .trim()
  .regex(/^\P{Cc}{1,100}$/u, 'Give a name of at most 100 characters, on one line.')
