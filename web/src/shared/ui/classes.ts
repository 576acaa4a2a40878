/** A class attribute from those of its parts that apply. */
export const classes = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" ");
