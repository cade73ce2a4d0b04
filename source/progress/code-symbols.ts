// A code is made of five-bit symbols. English letters take one each, and any other text a few.

const plain = 'abcdefghijklmnopqrstuvwxyz';
const [endOfField, hyphen, capital, shortEscape, longEscape] = [26, 27, 28, 29, 30];

const digitsOf = (value: number, count: number) =>
  Array.from({ length: count }, (_, place) => (value >> (5 * place)) % 32);

function symbolsOf(unit: string): number[] {
  const code = unit.charCodeAt(0);
  if (plain.includes(unit)) return [plain.indexOf(unit)];
  if (/[A-Z]/.test(unit)) return [capital, plain.indexOf(unit.toLowerCase())];
  if (unit === '-') return [hyphen];
  return code < 32 ** 2 ? [shortEscape, ...digitsOf(code, 2)] : [longEscape, ...digitsOf(code, 4)];
}

export function toSymbols(fields: readonly string[]): number[] {
  return fields.flatMap((field) => [endOfField, ...field.split('').flatMap(symbolsOf)]).slice(1);
}

export function fromSymbols(symbols: readonly number[]): string[] {
  const left = [...symbols];
  const take = (count: number) =>
    left.splice(0, count).reduceRight((sum, digit) => 32 * sum + digit, 0);
  const fields = [];
  let field = '';
  for (let symbol = left.shift(); symbol !== undefined; symbol = left.shift()) {
    if (symbol === endOfField) {
      fields.push(field);
      field = '';
    } else if (symbol === capital) field += plain.charAt(take(1)).toUpperCase();
    else if (symbol >= shortEscape)
      field += String.fromCharCode(take(symbol === shortEscape ? 2 : 4));
    else field += plain[symbol] ?? '-';
  }
  return [...fields, field];
}
