// Printed pieces keep their inks on any background. These match ../styles/theme.css.
export const INK = "#211c1a";
export const PAPER = "#f4e9d0";
export const PAPER_LIGHT = "#fcf6e6";
export const PAPER_DARK = "#e6d5b0";
export const MUSTARD = "#e5ac32";

export type { Party, Role } from "../protocol";

export const PARTY_INKS = {
  liberal: { main: "#17657a", dark: "#0e4150", light: "#7cc4c9", tint: "#d3e5df" },
  fascist: { main: "#bf3318", dark: "#7f2010", light: "#f58a62", tint: "#f8d9c2" },
} as const;
