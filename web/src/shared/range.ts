export const range = (length: number, from = 0) => Array.from({ length }, (_, index) => from + index);
