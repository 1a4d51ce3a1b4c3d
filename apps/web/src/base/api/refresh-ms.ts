/** The more runs there are to add up, the less often it is done again: each thousand adds a second. */
export const refreshMs = (runs = 0): number => 3_000 + runs
