/** Whether a flag is on. Frameworks write a false flag as the text "false". */
export function isOn(value: unknown): boolean {
  return value === "" || !!value && `${value}`.toLowerCase() !== "false";
}

/** A Lit property for a flag. */
export const FLAG = { converter: { fromAttribute: isOn } };
