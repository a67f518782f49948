/** The product's flags as `[name, value]` pairs. A flag that stands alone has the value `true`. */
export function flagPairs(flags) {
  return flags.flatMap((flag, index) => {
    if (!flag.startsWith('--')) return [];
    const [name, ...value] = flag.slice(2).split('=');
    if (value.length > 0) return [[name, value.join('=')]];
    const next = flags[index + 1];
    return [[name, next === undefined || next.startsWith('--') ? 'true' : next]];
  });
}

/** What can change a result: not the order of the flags, nor which key pays. */
export function settingsThatMatter(pairs) {
  return pairs.filter(([name]) => !/-(key|token)$/.test(name)).sort(([a], [b]) => a.localeCompare(b));
}
