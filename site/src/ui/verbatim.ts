/**
 * For every field whose text must stay as typed. `autoCorrect` is in camel case so that it is set
 * as an attribute: the property is a boolean, to which "off" means on.
 */
export const verbatim = {
  autoCorrect: "off",
  autocapitalize: "off",
  autocomplete: "off",
  spellcheck: false,
} as const;
