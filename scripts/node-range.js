/**
 * Whether a version is in a range such as `^20.19 || >=24`. Nothing is installed yet when this
 * runs, so it knows only these two operators.
 * @param {string} version
 * @param {string} range
 */
export function isInRange(version, range) {
  const [major, minor] = version.split('.').map(Number);
  return range.split(' || ').some((part) => {
    const [leastMajor, leastMinor = 0] = part
      .replace(/^(\^|>=)/, '')
      .split('.')
      .map(Number);
    if (major === leastMajor) return minor >= leastMinor;
    return major > leastMajor && part.startsWith('>=');
  });
}
