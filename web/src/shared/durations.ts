export const DAY_MS = 86_400_000;

/** The least that a secret look lasts on a shared device, lest a Liberal's be told by its brevity. */
export const SECRET_LOOK_MS = 5000;
