/** The value of alternating numbers and operators. An operator where a number is due is a minus sign. */
export function calculate(tokens: (number | string | undefined)[]): number {
  const rest = tokens.map((token) => (typeof token === "string" ? token.trim() : token));
  const operand = (): number => {
    const token = rest.shift();
    return token === "-" ? -operand() : Number(token);
  };
  const product = (): number => {
    let value = operand();
    while (rest[0] === "*" || rest[0] === "/" || rest[0] === "%") {
      const operator = rest.shift();
      const next = operand();
      value = operator === "*" ? value * next : operator === "/" ? value / next : value % next;
    }
    return value;
  };
  let total = rest.length > 0 ? product() : 0;
  while (rest.length > 0) total += rest.shift() === "-" ? -product() : product();
  return total;
}
