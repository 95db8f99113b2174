/**
 * The `// → text` comments of a sample that its output does not bear out. Each must match whole
 * lines, in order, and `…` stands for any part of a line. Node folds a long value over several
 * lines, so any white space counts as one.
 */
export function brokenPromises(code, output) {
  const broken = [];
  let rest = output;
  for (const [, comment] of code.matchAll(/\/\/ → (.*)/g)) {
    const pattern = comment
      .trim()
      .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
      .replace(/\s+/g, '\\s+')
      .replaceAll('…', '.*');
    const match = new RegExp(`^ *${pattern} *$`, 'm').exec(rest);
    if (match) rest = rest.slice(match.index + match[0].length);
    else broken.push(comment);
  }
  return broken;
}
