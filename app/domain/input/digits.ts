const digit = /\p{Nd}/u;

/** Unicode keeps each script's digits in a run from 0 to 9, so a digit's value is its place in the run. */
function valueOfDigit(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  let start = code;
  while (digit.test(String.fromCodePoint(start - 1))) start--;
  return (code - start) % 10;
}

/** Full-width forms, and the digits of any script, as their ASCII equals. */
export function withPlainDigits(text: string): string {
  return text
    .normalize("NFKC")
    .replaceAll(/(?!\d)\p{Nd}/gu, (found) => String(valueOfDigit(found)));
}
