/** A failure that the person at the terminal can put right. It is printed without a stack trace. */
export class Advice extends Error {}
