/** A number as every page writes it: 1,440 or 5.21, with at most `decimals` after the point. */
export function formatNumber(value: number, decimals = 0): string {
  return value.toLocaleString('en', { maximumFractionDigits: decimals });
}

/** As in "1 byte" and "1,440 bytes". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? noun : plural}`;
}

/** A library's message, with the large numbers among its values written as the pages write them. */
export function withCommas({ message, values }: { message: string; values: object }): string {
  const numbers: unknown[] = Object.values(values);
  return message.replace(/\d{4,}/g, (digits) =>
    numbers.includes(Number(digits)) ? formatNumber(Number(digits)) : digits,
  );
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
