// oxlint-disable-next-line no-control-regex -- the module brackets secrets with these characters
const SECRET = /\u0001([^\u0002]*)\u0002?/g;

/** A story's text as it is shown: spans that give an answer away are masked, or left to read. */
export function withoutSecrets(text: string, hide: boolean): string {
  return text.replace(SECRET, hide ? "•••" : "$1");
}
