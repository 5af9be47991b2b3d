const SIGN = /(?<= )[+-](?==?\s)|(?<=[ (])-(?=[\w(])/g;
const COMMENT = /(\/\/|#).*/g;

/** `code` once for each of its plus and minus signs, with that one flipped. */
export function flippedSigns(code: string): { code: string; line: string }[] {
  const bare = code.replace(COMMENT, '');
  return [...bare.matchAll(SIGN)].map(({ 0: sign, index }) => {
    const before = bare.slice(0, index);
    const rest = (sign === '+' ? '-' : '+') + bare.slice(index + 1);
    const line = `${before.split('\n').at(-1)}${rest.split('\n')[0]}`.trim();
    return { code: before + rest, line };
  });
}
